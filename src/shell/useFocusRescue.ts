import { useEffect } from 'react';

/** When the focused control is removed, focus goes to the content that it stood in, not to the top of the page. */
export function useFocusRescue(): void {
  useEffect(() => {
    let focused: Element | undefined;
    const remember = (event: FocusEvent): void => void (focused = event.target as Element);
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const home = ['[role=dialog]', '[data-focus-home]', 'main'].map((place) =>
        document.querySelector<HTMLElement>(place),
      );
      home.find(Boolean)?.focus({ preventScroll: true });
    });
    document.addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
