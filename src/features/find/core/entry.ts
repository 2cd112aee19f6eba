import { fullName, isServerId, type Person, type Reply, type Row } from '../../../dataProvider/records.ts';
import { text } from '../../../dataProvider/values.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { foldText } from '../../../text/foldText.ts';
import { keyOf } from '../../../views/writes/write.ts';
import { lettersOf } from './letters.ts';
import { authorFieldOf, textFieldsOf } from './listKinds.ts';
import { digitsOf } from './phones.ts';
import { sieveOf, type Sieve } from './sieve.ts';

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
  digits: string;
  letters: number;
  /** Of the words and digits of a record and its replies. Empty for a reply, which is found by its thread. */
  sieve: Sieve;
  /** Its record, or for a reply its thread, is a post that can be deleted. */
  isInPost: boolean;
  replies: readonly Entry[];
}

export interface LabelledText {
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

const timeOf = (createdAt: string): number =>
  Date.parse(isDayOnly(createdAt) ? `${createdAt}T00:00` : createdAt) || 0;

export const newestFirst = (one: Entry, other: Entry): number => other.time - one.time;

/** What it says besides its title. */
export function textsOf(source: Source): LabelledText[] {
  if (source.reply) return [{ label: 'Reply', text: source.reply.replyText, isLong: true }];
  const title = titleOf(source);
  return textFieldsOf(source.declaration)
    .map(({ label, text, isLong = false }) => ({ label, text: text(source.row), isLong }))
    .filter(({ text }) => !title.includes(text));
}

function toAnyEntry(key: string, source: Source, replies: readonly Entry[]): Entry {
  const { declaration, row, reply } = source;
  const { can } = declaration;
  const authorField = authorFieldOf(declaration);
  const author = reply ? reply.createdBy : authorField?.author?.(row);
  const accountName = author ? fullName(author) : '';
  const authorName = reply ? (author?.lastName ? accountName : reply.author) : (authorField?.text(row) ?? '');
  const said = [reply ? '' : titleOf(source), ...textsOf(source).map(({ text }) => text)].map(foldText);
  const names = [accountName, authorName, reply?.author ?? ''].filter(
    (name, index) => index === 0 || !accountName.includes(name),
  );
  const byline = [...names, author?.email ?? ''].map(foldText);
  const words = [...said, ...byline].join('\n');
  const digits = digitsOf(words);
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
    digits,
    letters: lettersOf(words),
    sieve: reply ? [] : sieveOf([words, digits, ...replies.flatMap((one) => [one.words, one.digits])]),
    isInPost: can.delete && !can.create && author !== undefined && isServerId(row.id),
    replies,
  };
}

export function toEntry(declaration: Declaration, row: Row, replies: Reply[] = []): Entry {
  const key = keyOf({ declaration, row });
  const replyEntries = replies
    .filter(({ replyText }) => replyText !== '')
    .map((reply, index) => toAnyEntry(`${key}/${index}`, { declaration, row, reply }, NONE));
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

export const sizeOf = (lists: (readonly Entry[])[]): number =>
  lists.reduce((sum, { length }) => sum + length, 0);

/** The newest few of all the lists' entries, in order, without sorting the rest. */
export function newestOf(lists: (readonly Entry[])[], count: number): Entry[] {
  const newest: Entry[] = [];
  for (const entries of lists) {
    for (const entry of entries) {
      if (newest.length === count && entry.time <= newest[count - 1]!.time) continue;
      newest.splice(newest.findLastIndex(({ time }) => time >= entry.time) + 1, 0, entry);
      newest.length = Math.min(newest.length, count);
    }
  }
  return newest;
}

/** Between two local days, both included. Either may be ''. What has no date is in no range. */
export function isBetween(from: string, to: string): (entry: Entry) => boolean {
  const start = from ? Date.parse(`${from}T00:00`) : -Infinity;
  const end = to ? Date.parse(`${to}T23:59:59.999`) : Infinity;
  return ({ time }) => (!from && !to) || (time !== 0 && time >= start && time <= end);
}
