import { fullName, isServerId, type Person, type Reply, type Row } from '../../../dataProvider/records.ts';
import { text } from '../../../dataProvider/values.ts';
import { messageKey } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { foldText } from '../../../text/foldText.ts';
import { formatDay, formatInstant } from '../../../ui/dates.ts';
import { keyOf } from '../../../views/writes/write.ts';
import { bylineOf, textFieldsOf } from './listKinds.ts';

/** A record, or a reply to one, made ready to be searched. */
export interface Entry {
  key: string;
  declaration: Declaration;
  /** For a reply, its thread. */
  row: Row;
  reply: Reply | undefined;
  author: Person | undefined;
  authorName: string;
  /** An instant, a day alone, or '' when the platform sends neither. */
  createdAt: string;
  /** For order and ranges: the local start of a day that has no time, and 0 with no date. */
  time: number;
  /** Its folded text and then its author, a line for each value, so that no phrase spans two. */
  words: string;
  /** Where the author begins in `words`. */
  textLength: number;
  /** Its record, or for a reply its thread, is a post that can be deleted. */
  isInPost: boolean;
  replies: readonly Entry[];
}

export interface LabelledText {
  /** A key, or plain words. */
  label: string;
  text: string;
  isLong: boolean;
}

type Source = Pick<Entry, 'declaration' | 'row' | 'reply'>;

const NONE: readonly Entry[] = [];

export const titleOf = ({ declaration, row }: Source): string => declaration.recordRepresentation(row);

/** What can be selected across lists and deleted. The API has no call to delete a reply. */
export const isPost = ({ reply, isInPost }: Entry): boolean => isInPost && !reply;

export const isDayOnly = (createdAt: string): boolean => !createdAt.includes('T');

export const dateOf = ({ createdAt }: Entry, formatMoment = formatInstant): string =>
  createdAt && (isDayOnly(createdAt) ? formatDay(createdAt) : formatMoment(createdAt));

const timeOf = (createdAt: string): number =>
  Date.parse(isDayOnly(createdAt) ? `${createdAt}T00:00` : createdAt) || 0;

export const newestFirst = (one: Entry, other: Entry): number => other.time - one.time;

/** What it says besides its title. */
export function textsOf(source: Source): LabelledText[] {
  if (source.reply) return [{ label: messageKey('find.reply'), text: source.reply.replyText, isLong: true }];
  const title = titleOf(source);
  return textFieldsOf(source.declaration)
    .map(({ label, text, isLong = false }) => ({ label, text: text(source.row), isLong }))
    .filter(({ text }) => !title.includes(text));
}

function toAnyEntry(key: string, source: Source, replies: readonly Entry[]): Entry {
  const { declaration, row, reply } = source;
  const byline = reply ? undefined : bylineOf(declaration, row);
  const author = reply ? reply.createdBy : byline?.author;
  const accountName = author ? fullName(author) : '';
  const shownName = reply ? (author?.lastName ? accountName : reply.author) : byline?.shownName;
  const authorName = shownName || accountName;
  const said = [reply ? '' : titleOf(source), ...textsOf(source).map(({ text }) => text)].map(foldText);
  const names = [accountName, authorName, reply?.author ?? ''].filter(
    (name, index) => index === 0 || !accountName.includes(name),
  );
  const words = [...said, ...[...names, author?.email ?? ''].map(foldText)].join('\n');
  const createdAt = text((reply ?? row).createdAt);
  return {
    key,
    declaration,
    row,
    reply,
    author,
    authorName,
    createdAt,
    time: timeOf(createdAt),
    words,
    textLength: said.reduce((length, line) => length + line.length + 1, 0),
    isInPost: declaration.can.delete && author !== undefined && isServerId(row.id),
    replies,
  };
}

export function toEntry(declaration: Declaration, row: Row, replies: Reply[] = []): Entry {
  const key = keyOf({ declaration, row });
  // Its place alone would pass a tick to the next reply, once an earlier one is gone.
  const replyEntries = replies
    .filter(({ replyText }) => replyText !== '')
    .map((reply, index) =>
      toAnyEntry(
        `${key}/${index}/${reply.createdBy.id}/${reply.createdAt}`,
        { declaration, row, reply },
        NONE,
      ),
    );
  return toAnyEntry(
    key,
    { declaration, row, reply: undefined },
    replyEntries.length > 0 ? replyEntries : NONE,
  );
}

const timelines = new WeakMap<readonly Entry[], Entry[]>();

/** A list's records and their replies, newest first. It is kept, since screens ask again as other lists arrive. */
export function withReplies(entries: readonly Entry[]): readonly Entry[] {
  const timeline =
    timelines.get(entries) ?? entries.concat(entries.flatMap(({ replies }) => replies)).sort(newestFirst);
  timelines.set(entries, timeline);
  return timeline;
}

/** `flat` takes several times as long for this many. */
export const joined = (lists: (readonly Entry[])[]): Entry[] => NONE.concat(...lists);

/** One entry for each record, however many of its replies are among them. */
export const recordsOf = (entries: readonly Entry[]): Entry[] => [
  ...new Map(entries.map((entry) => [keyOf(entry), entry])).values(),
];

/** Between two local days, both included. Either may be ''. What has no date is in no range. */
export function isBetween(from: string, to: string): (entry: Entry) => boolean {
  const start = from ? Date.parse(`${from}T00:00`) : -Infinity;
  const end = to ? Date.parse(`${to}T23:59:59.999`) : Infinity;
  return ({ time }) => (!from && !to) || (time !== 0 && time >= start && time <= end);
}
