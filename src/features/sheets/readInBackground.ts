import { askWorker } from './askWorker.ts';
import type { ReadAnswer } from './core/read.worker.ts';
import { type Sheet, SheetError } from './core/sheet.ts';

/** `readSheets` in a worker: a large workbook takes seconds, for which the page would freeze. */
export async function readInBackground(file: File, encoding: string, signal: AbortSignal): Promise<Sheet[]> {
  // Node has no Web Workers, and no page to keep responsive.
  if (typeof Worker === 'undefined') return (await import('./core/readSheets.ts')).readSheets(file, encoding);
  const worker = new Worker(new URL('./core/read.worker.ts', import.meta.url), { type: 'module' });
  const answer = await askWorker<ReadAnswer>(worker, () => worker.postMessage([file, encoding]), signal);
  if (Array.isArray(answer)) return answer;
  throw new SheetError(answer.key, answer.values);
}
