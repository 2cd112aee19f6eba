// What the dataProvider and our server say. Scripts get it in English, and the console translates it by its key.
import { journalMessages } from './journalMessages.ts';
import { isObject, text, type Json } from './values.ts';

const own = {
  refused: 'The server could not handle the request.',
  refusedWithStatus: 'The server could not handle the request. (HTTP %{status})',
  unreachable: 'Could not reach the server. Check your connection.',
  timeout: 'The server took too long to answer. Check your connection.',
  unreadable: 'The server sent a reply that could not be read.',
  notSent: 'The request was not sent.',
  unconfirmed: 'The change could not be confirmed.',
  outcomeUnknown: 'The outcome is unknown: the change may or may not have been saved. %{cause}',
  someFailed: '%{failed} of %{total} failed. %{cause}',
  wentWrong: 'Something went wrong.',

  notFound: 'Not found',
  noSuchResource: 'There is no resource "%{name}".',
  noSuchCall: 'The platform offers no way to do that for %{resource}.',
  noId: 'The server sent this row without an id, so it cannot be used.',
  noRows: 'The server’s reply has no list of rows.',
  noTotal: 'The server’s reply has several pages but no total.',
  noCounts: 'The server’s reply has no counts.',
  tooManyRows: '%{total} rows match, and at most %{limit} can be read at once. Narrow the search or filters.',
  stillChanging: 'The list is still changing, so it could not be read whole. Try again in a moment.',

  sessionEnded: 'Your session has ended.',
  signedOut: 'Nobody is signed in.',
  sessionUnchecked:
    'Your session could not be checked, because the connection to the server failed. %{cause}',
  adminsOnly: 'This console is for administrators only. Sign in with an admin account.',
  accountRejected: 'Your account was rejected.',

  serverProblem: 'The server ran into a problem',
  otherSite: 'Changes from another site are not allowed',
  notApiAddress: 'That is not an address of the platform',
  platformUnreachable: 'Could not reach the platform. Try again in a moment.',
  platformSilent: 'The platform’s answer did not arrive.',
  replyTooLarge: 'The platform’s reply is larger than %{megabytes} MB, and was not read.',
  oddReports: 'The platform’s reports are not in the expected form.',
};

export const messages = { ...own, journal: journalMessages };

export type PhraseKey = keyof typeof own | `journal.${keyof typeof journalMessages}`;

export interface Phrase {
  key: PhraseKey;
  values?: Record<string, Words | number> | undefined;
}

/** A phrase of ours, or a string, which is the platform's or a person's own words and is never translated. */
export type Words = Phrase | string;

export const phrase = (key: PhraseKey, values?: Phrase['values']): Phrase => ({ key, values });

const ENGLISH = new Map([
  ...Object.entries(own),
  ...Object.entries(journalMessages).map(([key, sentence]) => [`journal.${key}`, sentence] as const),
]);

export function inEnglish(words: Words | number): string {
  if (typeof words !== 'object') return words.toLocaleString('en-US');
  const { key, values = {} } = words;
  const [one = key, many = one] = ENGLISH.get(key)?.split(' |||| ') ?? [];
  return (values.count === 1 ? one : many).replace(/%\{(\w+)\}/g, (place, name: string) =>
    inEnglish(values[name] ?? place),
  );
}

/** The body of our server's refusal. */
export const toRefusalBody = (words: Words): { message: string; phrase?: Phrase } =>
  typeof words === 'string' ? { message: words } : { message: inEnglish(words), phrase: words };

/** A key that this tab does not know comes from a newer server, or is the platform's own. */
const isPhrase = (value: unknown): value is Phrase =>
  isObject(value) &&
  ENGLISH.has(text(value.key)) &&
  Object.values(value.values ?? {}).every((part) => typeof part !== 'object' || isPhrase(part));

/** Why a reply says that a call was refused, if it does. */
export const wordsIn = (reply: Json | undefined): Words | undefined =>
  isPhrase(reply?.phrase) ? reply.phrase : text(reply?.message) || undefined;
