import { startTransition, useEffect, useState } from 'react';

/** False until the component has been there for so long, for work that must not delay what is drawn with it. */
export function useHasWaited(ms: number): boolean {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setWaited(true)), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasWaited;
}
