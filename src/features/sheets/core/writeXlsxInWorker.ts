import type { Cell } from './writeSheet.ts';

/** The Excel writer builds a sheet in one go, which would freeze the page for seconds on a long list. */
export function writeXlsxInWorker(header: string[], rows: Cell[][]): Promise<Blob> {
  const worker = new Worker(new URL('./writeXlsx.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message || 'The Excel writer could not be loaded.'));
    worker.postMessage([header, rows]);
  }).finally(() => worker.terminate());
}
