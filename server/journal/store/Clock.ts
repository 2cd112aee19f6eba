/**
 * Orders views and changes. A position is a time in microseconds and not a count, so it tells one campus nothing of
 * another's work, and does not go back when a backup is restored.
 */
export class Clock {
  #last: number;

  constructor(last: number) {
    this.#last = last;
  }

  /** For a view: at or after every change so far. */
  now(): number {
    return (this.#last = Math.max(this.#last, Date.now() * 1000));
  }

  /** For a change: after every view so far. */
  next(): number {
    return (this.#last = this.now() + 1);
  }
}
