import type { Connection } from '../../sqlite/Connection.ts';

export interface Store {
  db: Connection;
  clock: Clock;
}

export const POSITIONS_PER_MS = 1000;

/**
 * Orders views and changes. A position counts microseconds and not changes, so it tells one campus nothing of
 * another's work. It follows the time that the process has run, and never the date, which can be set back.
 */
export class Clock {
  readonly #origin: number;
  #last: number;

  /** `start` is at or after every position that was ever given out. */
  constructor(start: number) {
    this.#origin = start - running();
    this.#last = start;
  }

  /** For a view: at or after every change so far. */
  now(): number {
    return (this.#last = Math.max(this.#last, this.#origin + running()));
  }

  /** For a change: after every view so far. */
  next(): number {
    return (this.#last = this.now() + 1);
  }
}

const running = (): number => Math.floor(performance.now() * POSITIONS_PER_MS);

/** Views' positions are not stored, so the next start begins after all that may be given out in the time ahead. */
export function reservePositions({ db, clock }: Store, aheadMs: number): void {
  db.run('UPDATE owner SET reservedPosition = ?', [clock.now() + aheadMs * POSITIONS_PER_MS]);
}
