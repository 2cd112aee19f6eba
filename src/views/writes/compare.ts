import type { Row } from '../../dataProvider/records.ts';
import { idOf, isObject } from '../../dataProvider/values.ts';
import { listed, translate } from '../../i18n/index.ts';
import { shorten } from '../../ui/words.ts';
import { inSentence, statusWord } from './words.ts';
import { isDecision, type Change, type Changed, type Update } from './write.ts';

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

/** How the row has changed in a way that matters to this write, if it has.  */
export function compare(
  write: Change,
  now: Row | undefined,
  who: 'byYou' | 'byOther',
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
    const how = declaration.can.approve ? 'unlisted' : 'deleted';
    return changed(translate(`writes.changed.${how}`), action === 'delete');
  }
  if (declaration.can.approve && now.status !== row.status && action !== 'update') {
    const status = plain(now.status);
    const values = { status: statusWord(status) };
    if (status === action) return changed(translate('writes.changed.already', values), true);
    return changed(translate(`writes.${who}.${isDecision(status) ? 'decided' : 'status'}`, values));
  }

  // An edit is laid over the other fields, so only those that it changes can clash.
  const mine = write.action === 'update' ? new Map(changesOf(write)) : undefined;
  const matters = (source: string): boolean =>
    mine
      ? mine.has(source) && differ(mine.get(source), now[source])
      : isOwnValue(row[source]) && isOwnValue(now[source]);
  const edits = declaration.fields
    .filter(({ source }) => differ(row[source], now[source]) && matters(source))
    .map((field) =>
      translate('writes.changed.field', { label: inSentence(field.label), value: shorten(field.text(now)) }),
    );
  return edits.length > 0 ? changed(translate(`writes.${who}.edited`, { fields: listed(edits) })) : undefined;
}
