import { useEvent } from 'ra-core';
import { useEffect, useState } from 'react';

/** Text that is typed here and applied once typing stops. A change from outside, such as Back, replaces it. */
export function useDebouncedText(
  applied: string,
  apply: (text: string) => void,
  delayMs: number,
): [text: string, setText: (text: string) => void, applyNow: () => void] {
  const [text, setText] = useState(applied);
  const [sent, setSent] = useState(applied);
  const [seen, setSeen] = useState(applied);
  if (applied !== seen) {
    setSeen(applied);
    setSent(applied);
    if (applied !== sent) setText(applied);
  }

  const send = useEvent(() => {
    if (text.trim() === sent) return;
    setSent(text.trim());
    apply(text.trim());
  });
  useEffect(() => {
    const timer = setTimeout(send, delayMs);
    return () => clearTimeout(timer);
  }, [text, delayMs, send]);
  return [text, setText, send];
}
