/** CSV gets `text`, the words that the admin sees. Excel gets the typed date or number. */
export type Cell =
  | string
  | number
  | { day: string /* YYYY-MM-DD */; text: string }
  | { instant: Date; text: string }
  | { amount: number; text: string }
  | null;

/** Excel's limit, less one for the apostrophe that guards a formula in CSV. */
const MAX_LENGTH = 32_767 - 1;
const CUT_MARK = '… [cut: too long for a spreadsheet cell]';

export const isTooLong = (cell: Cell): cell is string => typeof cell === 'string' && cell.length > MAX_LENGTH;

/** Past its limit, Excel calls a workbook damaged, and spills a CSV cell into the rows below. */
export function fitted<Value extends Cell>(cell: Value): Value | string {
  if (!isTooLong(cell)) return cell;
  return cell.slice(0, MAX_LENGTH - CUT_MARK.length).replace(/[\ud800-\udbff]$/, '') + CUT_MARK;
}
