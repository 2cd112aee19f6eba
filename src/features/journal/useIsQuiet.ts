import { useEffect, useState } from 'react';

const FIRST_SCREEN_MS = 800;

/** False for as long as the first screen should have the network to itself. */
export function useIsQuiet(): boolean {
  const [isQuiet, setQuiet] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setQuiet(true), FIRST_SCREEN_MS);
    return () => clearTimeout(timer);
  }, []);
  return isQuiet;
}
