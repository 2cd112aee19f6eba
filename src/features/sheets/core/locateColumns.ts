import { columnLetters } from './columnLetters.ts';
import { type Line, MAX_HEADING_LINES, SheetError } from './sheet.ts';
import { headingKey, quotedList } from './text.ts';

interface Named {
  name: string;
  label: string;
  /** The form may call it something longer than the table does. */
  formLabel?: string;
}

export interface Layout<Column> {
  header: Line;
  indexes: Map<Column, number>;
}

/** Finds the header, which is the line that names the most columns, and each column's place in it. */
export function locateColumns<Column extends Named>(lines: Line[], columns: Column[]): Layout<Column> {
  const missingFrom = (line: Line): Column[] => columns.filter((column) => !placesOf(column, line).length);
  const [header] = lines
    .slice(0, MAX_HEADING_LINES)
    .sort((a, b) => missingFrom(a).length - missingFrom(b).length);

  const missing = header ? missingFrom(header) : columns;
  if (!header || missing.length > 0) {
    const labels = (named: Named[]): string => quotedList(named.map(({ label }) => label));
    throw new SheetError(
      `The file is missing the ${missing.length > 1 ? 'columns' : 'column'} ${labels(missing)}. ` +
        `Its header row must name ${labels(columns)}, as the template does.`,
    );
  }
  return { header, indexes: new Map(columns.map((column) => [column, onlyPlaceOf(column, header)])) };
}

export function namesColumn(cell: string, { name, label, formLabel = label }: Named): boolean {
  return [name, label, formLabel].map(headingKey).includes(headingKey(cell));
}

function placesOf(column: Named, line: Line): number[] {
  return line.cells.flatMap((cell, index) => (namesColumn(cell, column) ? [index] : []));
}

function onlyPlaceOf(column: Named, header: Line): number {
  const places = placesOf(column, header);
  const [place] = places;
  if (place !== undefined && places.length === 1) return place;
  throw new SheetError(
    `Line ${header.number} has more than one column for “${column.label}”: ` +
      `columns ${quotedList(places.map(columnLetters))}. Keep one, and remove or rename the rest.`,
  );
}
