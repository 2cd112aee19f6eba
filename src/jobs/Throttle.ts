import type { ApiError } from '../dataProvider/errors.ts';

const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 30_000;
const MOST_PAUSES_IN_A_ROW = 8;

/** Holds all of a job's calls back once any of them has been answered with 429. */
export class Throttle {
  pausedUntil = 0;
  private pauses = 0;

  /** Says false when the server has asked too often. */
  pause({ retryAfterMs }: ApiError): boolean {
    // Calls that were under way together make one pause, not one each.
    if (Date.now() >= this.pausedUntil && ++this.pauses > MOST_PAUSES_IN_A_ROW) return false;
    const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** Math.max(0, this.pauses - 1), LONGEST_BACKOFF_MS);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + (retryAfterMs || backoff));
    return true;
  }

  /** A write has got through. */
  relax(): void {
    this.pauses = 0;
  }

  async wait(signal: AbortSignal, onTick: () => void): Promise<void> {
    while (Date.now() < this.pausedUntil && !signal.aborted) {
      onTick();
      await new Promise((resolve) => setTimeout(resolve, Math.min(200, this.pausedUntil - Date.now())));
    }
  }
}
