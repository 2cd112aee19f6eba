import type { Progress } from '../../dataProvider/readAll.ts';
import { Watched } from './Watched.ts';

export interface ReadControls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** One read of many pages at a time, which the admin can watch and cancel. */
export class LongRead {
  /** Set while a read is under way. */
  readonly progress = new Watched<Progress>();
  #current: AbortController | undefined;

  /** Gives undefined when the read was cancelled, or replaced by a later one. */
  run = async <Result>(read: (controls: ReadControls) => Promise<Result>): Promise<Result | undefined> => {
    this.#current?.abort();
    const { signal } = (this.#current = new AbortController());
    this.progress.set({ read: 0, total: 0 });
    try {
      const result = await read({ signal, onProgress: (next) => signal.aborted || this.progress.set(next) });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.progress.set(undefined);
    }
  };

  cancel = (): void => {
    this.#current?.abort();
    this.progress.set(undefined);
  };
}
