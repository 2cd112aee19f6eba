import { type ImportPlan, type ImportRules, planImport } from './planImport.ts';
import { standingOf } from './rosterTitles.ts';
import { type Reading, type Sheet, tryReading } from '../core/sheet.ts';

/** Hidden rows are left out unless asked for: a filter is how people take rows off a list. */
export function planSheet({ lines }: Sheet, rules: ImportRules, includesHidden = false): Reading<ImportPlan> {
  return tryReading(() =>
    planImport(includesHidden ? lines : lines.filter(({ isHidden }) => !isHidden), rules),
  );
}

/** The sheet with the most valid rows, an archive coming last, or the first if none can be read. */
export function bestSheet(sheets: Sheet[], freshRules: () => ImportRules): Sheet | undefined {
  if (sheets.length === 1) return sheets[0];
  const scored = sheets.flatMap((sheet) => {
    const { result } = planSheet(sheet, freshRules());
    if (!result) return [];
    const current = Number(standingOf(sheet.name) === 'current');
    return { sheet, current, valid: result.add.length + result.duplicates.length };
  });
  return scored.sort((a, b) => b.current - a.current || b.valid - a.valid)[0]?.sheet ?? sheets[0];
}
