import type { Answered } from './fetch.worker.ts';
import type { Send } from './http.ts';

/**
 * Makes calls on another thread, because the browser's handling of each is much of what a job or a long read costs the page.
 * The first request for it starts the worker, and it is offered only once that runs.
 */
export function workerFetch(): () => Send | undefined {
  const waiting = new Map<number, (answered: Answered) => void>();
  let worker: Worker | undefined;
  let isRunning = false;
  let lastId = 0;

  function start(): Worker {
    const started = new Worker(new URL('./fetch.worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data: [id, answered] }: MessageEvent<[number, Answered]>) => {
      isRunning = true;
      waiting.get(id)?.(answered);
      waiting.delete(id);
    };
    return started;
  }

  const send: Send = async (url, { signal, ...init }) => {
    const id = ++lastId;
    signal?.addEventListener('abort', () => worker?.postMessage([id]));
    worker?.postMessage([id, { url, init }]);
    const answered = await new Promise<Answered>((resolve) => waiting.set(id, resolve));
    if (!answered) throw new TypeError('Failed to fetch');
    return answered;
  };

  return () => {
    worker ??= start();
    return isRunning ? send : undefined;
  };
}
