const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 24 * 60 * 60_000;
/** Without a `Retry-After`, the pause doubles from the shortest up to this. */
const LONGEST_GUESS_MS = 60_000;
const SLOW_AFTER_MS = 8000;

export interface HostState {
  /** When reads go on again, after a 429. */
  pausedUntil: number | undefined;
  /** A call has long had no answer. */
  isSlow: boolean;
  /** The page was served with a journal, and the server has since been started without one. */
  isJournalGone: boolean;
}

/** What calls have shown of the host. The providers of one tab share it, so a 429 to one holds back the reads of all. */
export class HostStatus {
  #state: HostState = { pausedUntil: undefined, isSlow: false, isJournalGone: false };
  readonly #listeners = new Set<() => void>();
  #pauseTimer: ReturnType<typeof setTimeout> | undefined;
  #nextGuessMs = SHORTEST_PAUSE_MS;
  #slowCalls = 0;

  getState = (): HostState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  pause(retryAfterMs: number | undefined): void {
    const { pausedUntil = 0 } = this.#state;
    // The calls that were under way together are refused together.
    if (retryAfterMs === undefined && pausedUntil) return;
    const ms = Math.min(Math.max(retryAfterMs ?? this.#nextGuessMs, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
    this.#nextGuessMs = Math.min(this.#nextGuessMs * 2, LONGEST_GUESS_MS);
    if (Date.now() + ms <= pausedUntil) return;
    clearTimeout(this.#pauseTimer);
    this.#pauseTimer = setTimeout(() => this.#set('pausedUntil', undefined), ms);
    this.#set('pausedUntil', Date.now() + ms);
  }

  /** Settles when the pause is over, or the caller has given up. */
  afterPause(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.#state.pausedUntil && !signal?.aborted) return;
        unsubscribe();
        signal?.removeEventListener('abort', check);
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      signal?.addEventListener('abort', check);
      check();
    });
  }

  noteSuccess(): void {
    if (!this.#state.pausedUntil) this.#nextGuessMs = SHORTEST_PAUSE_MS;
  }

  noteJournal(isThere: boolean): void {
    this.#set('isJournalGone', !isThere);
  }

  /** Times a call that has just left. Returns the function to call when it ends. */
  time(): () => void {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#set('isSlow', ++this.#slowCalls > 0);
    }, SLOW_AFTER_MS);
    return () => {
      clearTimeout(timer);
      if (isSlow) this.#set('isSlow', --this.#slowCalls > 0);
    };
  }

  #set<Key extends keyof HostState>(key: Key, value: HostState[Key]): void {
    if (this.#state[key] === value) return;
    this.#state = { ...this.#state, [key]: value };
    for (const listener of this.#listeners) listener();
  }
}
