/** A value that changes often, such as progress. Only what subscribes to it is redrawn. */
export class Watched<Value> {
  #value: Value | undefined;
  readonly #listeners = new Set<() => void>();

  get = (): Value | undefined => this.#value;

  set = (value: Value | undefined): void => {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  };

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}
