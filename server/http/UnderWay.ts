import { setTimeout as sleep } from 'node:timers/promises';

/** The work that a stopping server waits for. */
export class UnderWay {
  readonly #work = new Set<Promise<unknown>>();

  track<Result>(work: Promise<Result>): Promise<Result> {
    const forget = (): boolean => this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  async finish(withinMs: number): Promise<void> {
    await Promise.race([Promise.allSettled(this.#work), sleep(withinMs, undefined, { ref: false })]);
  }
}
