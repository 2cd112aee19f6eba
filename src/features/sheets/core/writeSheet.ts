/** CSV gets `text`, the words that the admin sees. Excel gets the typed date or number. */
export type Cell =
  | string
  | number
  | { day: string /* YYYY-MM-DD */; text: string }
  | { instant: Date; text: string }
  | { amount: number; text: string }
  | null;

export async function writeSheet(format: 'csv' | 'xlsx', header: string[], rows: Cell[][]): Promise<Blob> {
  return format === 'csv'
    ? (await import('./writeCsv.ts')).writeCsv(header, rows)
    : (await import('./writeXlsx.ts')).writeXlsx(header, rows);
}
