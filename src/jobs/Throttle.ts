import { ApiError } from '../dataProvider/errors.ts';

const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 30_000;
const MOST_PAUSES_IN_A_ROW = 8;

/** Holds all of a job's calls back once any of them has been answered with 429. */
export class Throttle {
  pausedUntil = 0;
  private pauses = 0;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Makes the call, again after each pause. A 429 means that the server did nothing, so that is safe. */
  async call<Result>(makeCall: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    for (;;) {
      while (Date.now() < this.pausedUntil && !signal.aborted) {
        await new Promise((resolve) => setTimeout(resolve, Math.min(200, this.pausedUntil - Date.now())));
        this.onChange();
      }
      signal.throwIfAborted();
      try {
        const result = await makeCall();
        this.pauses = 0;
        return result;
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 429)) throw error;
        // Calls that were under way together make one pause, not one each.
        if (Date.now() >= this.pausedUntil && ++this.pauses > MOST_PAUSES_IN_A_ROW) throw error;
        const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** Math.max(0, this.pauses - 1), LONGEST_BACKOFF_MS);
        this.pausedUntil = Math.max(this.pausedUntil, Date.now() + (error.retryAfterMs || backoff));
        this.onChange();
      }
    }
  }
}
