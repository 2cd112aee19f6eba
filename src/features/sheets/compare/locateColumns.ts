import { listed, translate } from '../../../i18n/index.ts';
import { inEnglish } from '../../../i18n/inEnglish.ts';
import { columnLetters } from '../core/columnLetters.ts';
import { type Line, MAX_HEADING_LINES, SheetError } from '../core/sheet.ts';
import { clean, headingKey, isFilled } from '../core/text.ts';

export interface Named {
  name: string;
  /** As declared: a key, or plain words. */
  label: string;
  /** The form may call it something longer than the table does. */
  formLabel?: string;
  /** The file may leave it out. */
  isOptional?: boolean;
}

export interface Layout<Column> {
  header: Line;
  /** -1 for a column that is left out. */
  places: { column: Column; index: number }[];
  /** The headings that name no column. */
  unread: string[];
}

interface ColumnFinder<Column> {
  /** From the first line that names every required column. Those above it are titles. */
  firstLayout: (lines: Line[]) => Layout<Column>;
  /** Where the line is the header of a later section, whose columns may be in another order. */
  laterLayout: (line: Line) => Layout<Column> | undefined;
}

export function columnFinder<Column extends Named>(columns: Column[]): ColumnFinder<Column> {
  const byHeading = new Map(
    columns.flatMap((column) => headingsOf(column).map((heading) => [headingKey(heading), column] as const)),
  );
  const columnOf = (cell: string): Column | undefined => (cell ? byHeading.get(headingKey(cell)) : undefined);
  const namedIn = (line: Line): Set<Column> => new Set(line.cells.flatMap((cell) => columnOf(cell) ?? []));
  const required = columns.filter(({ isOptional }) => !isOptional);
  const missingFrom = (named: Set<Column>): Column[] => required.filter((column) => !named.has(column));

  function layoutOf(header: Line): Layout<Column> {
    const named = header.cells.map(columnOf);
    return {
      header,
      places: columns.map((column) => ({ column, index: onlyPlaceOf(column, named, header) })),
      unread: header.cells.filter((cell, index) => isFilled(cell) && !named[index]).map(clean),
    };
  }

  return {
    firstLayout(lines) {
      const top = lines.slice(0, MAX_HEADING_LINES).map((line) => ({ line, named: namedIn(line) }));
      const header = top.find(({ named }) => named.size > 0 && missingFrom(named).length === 0);
      if (header) return layoutOf(header.line);
      const [missing = required] = top
        .map(({ named }) => missingFrom(named))
        .sort((a, b) => a.length - b.length);
      throw missingColumns(missing.length > 0 ? missing : columns, required.length > 0 ? required : columns);
    },
    laterLayout(line) {
      const named = namedIn(line);
      // A single value that reads like its heading may well be meant.
      return named.size > 1 && missingFrom(named).length === 0 ? layoutOf(line) : undefined;
    },
  };
}

/** Exports are headed in English, and a file that was typed may be headed as the admin's screen is. */
function headingsOf({ name, label, formLabel = label }: Named): string[] {
  return [name, ...[formLabel, label].flatMap((words) => [translate.declared(words), inEnglish(words)])];
}

/** Names things in a message: “A”, “B” and “C”. */
export const quotedList = (names: string[]): string => listed(names.map((name) => `“${name}”`));

function onlyPlaceOf(column: Named, named: (Named | undefined)[], header: Line): number {
  const places = named.flatMap((other, index) => (other === column ? index : []));
  if (places.length < 2) return places[0] ?? -1;
  throw new SheetError('sheets.faults.twice', {
    line: String(header.number),
    label: inEnglish(column.label),
    letters: quotedList(places.slice(0, 5).map(columnLetters)),
  });
}

function missingColumns(missing: Named[], required: Named[]): SheetError {
  const labels = (named: Named[]): string => quotedList(named.map(({ label }) => inEnglish(label)));
  return new SheetError('sheets.faults.missing', {
    count: missing.length,
    missing: labels(missing),
    required: labels(required),
  });
}
