import type { Row } from '../../dataProvider/records.ts';
import { idOf, isObject } from '../../dataProvider/values.ts';
import { shorten } from '../../ui/words.ts';
import { isDecision, type Changed, type RowWrite, type Update } from './write.ts';

/** A form holds a reference as its id, and has '' for a value that is absent. */
function plain(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (isObject(value)) return idOf(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const differ = (one: unknown, other: unknown): boolean => one !== other && plain(one) !== plain(other);

/** Replies and authors come and go with no change to the row itself. */
const isOwnValue = (value: unknown): boolean =>
  value === null || !['object', 'undefined'].includes(typeof value);

export const changesOf = ({ row, data }: Update): [string, unknown][] =>
  Object.entries(data).filter(([source, value]) => differ(value, row[source]));

/** How the row has changed in a way that matters to this write, if it has. `who` may be "You". */
export function compare(
  write: RowWrite | Update,
  now: Row | undefined,
  who: string,
): Omit<Changed, 'anyway'> | undefined {
  const { action, declaration, row } = write;
  const changed = (message: string, isAsWanted = false): Changed => ({
    is: 'changed',
    message,
    record: now ?? null,
    isAsWanted,
  });

  if (!now) {
    // Some servers list only the rows that are pending.
    const how = declaration.can.approve ? 'deleted or decided' : 'deleted';
    return changed(`It is no longer listed: it was ${how} meanwhile.`, action === 'delete');
  }
  if (declaration.can.approve && now.status !== row.status && action !== 'update') {
    const status = plain(now.status);
    if (status === action) return changed(`It has already been ${status}.`, true);
    return changed(
      `${who} ${isDecision(status) ? `${status} it` : `made it ${shorten(status, 20)}`} meanwhile.`,
    );
  }

  // An edit is laid over the other fields, so only those that it changes can clash.
  const mine = write.action === 'update' ? new Map(changesOf(write)) : undefined;
  const matters = (source: string): boolean =>
    mine
      ? mine.has(source) && differ(mine.get(source), now[source])
      : isOwnValue(row[source]) && isOwnValue(now[source]);
  const edits = declaration.fields
    .filter(({ source }) => differ(row[source], now[source]) && matters(source))
    .map((field) => `its ${field.label.toLowerCase()} to “${shorten(field.text(now))}”`);
  return edits.length > 0 ? changed(`${who} changed ${edits.join(' and ')} meanwhile.`) : undefined;
}
