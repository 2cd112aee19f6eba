/** Something on the screen: the first element that matches, with or without some text. */
export interface Sight {
  selector: string;
  has?: string;
  lacks?: string;
}

export interface Probe {
  /** The time of the first frame that shows the sight. */
  shown(sight: Sight): Promise<number>;
  /** The time of the latest click or key press. */
  inputAt: number;
  /** Watches the heap until the function that it returns is called, which gives its peak in bytes. */
  watchHeap(): () => number;
}

declare global {
  var probe: Probe;
  var firstSight: Promise<number>;
  interface Performance {
    memory: { usedJSHeapSize: number };
  }
}

/** Runs in the page, before its scripts, so that no time includes a round trip to Playwright. */
export function installProbe(firstSight: Sight | undefined): void {
  function isShown({ selector, has = '', lacks }: Sight): boolean {
    const text = document.querySelector(selector)?.textContent;
    return text !== undefined && text.includes(has) && !(lacks && text.includes(lacks));
  }

  // A message that is posted from an animation frame arrives once that frame has been drawn.
  function afterNextFrame(resolve: (time: number) => void): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(null));
  }

  globalThis.probe = {
    inputAt: NaN,
    shown: (sight) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(look);
        function look(): void {
          if (!isShown(sight)) return;
          observer.disconnect();
          afterNextFrame(resolve);
        }
        observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
        look();
      }),
    watchHeap() {
      let peakHeapBytes = 0;
      const sample = (): void =>
        void (peakHeapBytes = Math.max(peakHeapBytes, performance.memory.usedJSHeapSize));
      const timer = setInterval(sample, 20);
      return () => {
        sample();
        clearInterval(timer);
        return peakHeapBytes;
      };
    },
  };

  for (const type of ['click', 'keydown']) {
    addEventListener(type, (event) => event.isTrusted && (probe.inputAt = event.timeStamp), true);
  }
  if (firstSight) globalThis.firstSight = probe.shown(firstSight);
}
