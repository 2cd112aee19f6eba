import { translate } from '../../i18n/index.ts';

/** Gives a new worker one task, and ends it when it has answered or `signal` aborts. */
export function askWorker<Answer>(
  worker: Worker,
  sendTask: () => void | Promise<void>,
  signal?: AbortSignal,
): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message || translate('sheets.faults.noCode')));
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    Promise.resolve(sendTask()).catch(reject);
  }).finally(() => worker.terminate());
}
