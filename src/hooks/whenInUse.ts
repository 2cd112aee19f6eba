const UNTOUCHED_AFTER_MS = 55_000;

let touchedAt = Date.now();
const waiting = new Set<() => void>();

function noteTouch(): void {
  touchedAt = Date.now();
  const due = [...waiting];
  waiting.clear();
  for (const work of due) work();
}

for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel']) {
  globalThis.addEventListener?.(type, noteTouch, { capture: true, passive: true });
}

/**
 * Runs `work` now or, in a tab that has been left alone, at the next key or touch: reads that nobody looks at count
 * against the platform's limit all the same. Returns a function that calls it off.
 */
export function whenInUse(work: () => void): () => void {
  if (Date.now() - touchedAt < UNTOUCHED_AFTER_MS) work();
  else waiting.add(work);
  return () => void waiting.delete(work);
}
