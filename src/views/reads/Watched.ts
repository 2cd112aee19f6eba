/** Drawing every step of a long read would take a fifth of its time. */
const REDRAW_EVERY_MS = 300;

/** A value that changes often, such as progress. Only what subscribes to it is redrawn, and not at every change. */
export class Watched<Value> {
  #shown: Value | undefined;
  #latest: Value | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  get = (): Value | undefined => this.#shown;

  set = (value: Value | undefined): void => {
    this.#latest = value;
    if (value === undefined || this.#shown === undefined) this.#show();
    else this.#timer ??= setTimeout(() => this.#show(), REDRAW_EVERY_MS);
  };

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #show(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#shown = this.#latest;
    for (const listener of this.#listeners) listener();
  }
}
