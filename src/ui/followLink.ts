import type { MouseEvent } from 'react';

/**
 * Keeps a plain click on an `<a>` inside the console, and leaves a click for a new tab to the browser.
 * For long runs of links: each of the router's own is redrawn at every change of the address.
 */
export function followLink(event: MouseEvent, go: () => unknown): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go();
}
