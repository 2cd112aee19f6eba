import { type Line, type Sheet, SheetError } from './sheet.ts';

const NO_LONGER_THERE = /withdraw|leaver|dropped|archive|inactive/i;

export type Reading<Result> =
  { result: Result; error?: undefined } | { result?: undefined; error: SheetError };

/** Hidden rows are left out unless asked for: a filter is how a registrar takes people off a list. */
export function readLines<Result>(
  { lines }: Sheet,
  includesHidden: boolean,
  read: (lines: Line[]) => Result,
): Reading<Result> {
  try {
    return { result: read(includesHidden ? lines : lines.filter(({ isHidden }) => !isHidden)) };
  } catch (error) {
    if (error instanceof SheetError) return { error };
    throw error;
  }
}

/**
 * The sheet that fits best, or the first if none can be read. `fit` gives scores, each of which breaks a tie in
 * the one before.
 */
export function chooseSheet<Result>(
  sheets: Sheet[],
  read: (lines: Line[]) => Result,
  fit: (result: Result) => number[],
): Sheet | undefined {
  if (sheets.length === 1) return sheets[0];
  const scored = sheets.flatMap((sheet) => {
    const { result } = readLines(sheet, false, read);
    return result ? { sheet, scores: [Number(!NO_LONGER_THERE.test(sheet.name)), ...fit(result)] } : [];
  });
  scored.sort((a, b) => b.scores.map((score, at) => score - (a.scores[at] ?? 0)).find(Boolean) ?? 0);
  return scored[0]?.sheet ?? sheets[0];
}
