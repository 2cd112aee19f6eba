/** CSV gets `text`, the words that the admin sees. Excel gets the typed date or number. */
export type Cell =
  | string
  | number
  | { day: string /* YYYY-MM-DD */; text: string }
  | { instant: Date; text: string }
  | { amount: number; text: string }
  | null;

export async function writeSheet(format: 'csv' | 'xlsx', header: string[], rows: Cell[][]): Promise<Blob> {
  if (format === 'csv') return (await import('./writeCsv.ts')).writeCsv(header, rows);
  // Node has no Web Workers, and no page to keep responsive.
  if (typeof Worker === 'undefined') return (await import('./writeXlsx.ts')).writeXlsx(header, rows);
  return (await import('./writeXlsxInWorker.ts')).writeXlsxInWorker(header, rows);
}
