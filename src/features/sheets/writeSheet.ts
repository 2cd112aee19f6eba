import { askWorker } from './askWorker.ts';
import { type Cell, fitted, isTooLong } from './core/cell.ts';
import { mapInChunks } from './core/mapInChunks.ts';
import type { SheetPart } from './core/writeXlsx.worker.ts';

const fittedRow = (row: Cell[]): Cell[] => (row.some(isTooLong) ? row.map(fitted) : row);

export async function writeSheet(format: 'csv' | 'xlsx', labels: string[], cells: Cell[][]): Promise<Blob> {
  const header = labels.map(fitted);
  const rows = (await mapInChunks(cells, (chunk) => chunk.map(fittedRow))).flat();
  if (format === 'csv') return (await import('./core/writeCsv.ts')).writeCsv(header, rows);
  // Node has no Web Workers, and no page to keep responsive.
  if (typeof Worker === 'undefined') return (await import('./core/writeXlsx.ts')).writeXlsx(header, rows);
  // The Excel writer builds a sheet in one go, which would freeze the page for seconds on a long list.
  const worker = new Worker(new URL('./core/writeXlsx.worker.ts', import.meta.url), { type: 'module' });
  return askWorker(worker, async () => {
    // So would copying all the rows to the worker at once.
    await mapInChunks(rows, (chunk) => worker.postMessage({ rows: chunk } satisfies SheetPart));
    worker.postMessage({ header } satisfies SheetPart);
  });
}
