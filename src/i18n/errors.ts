import { wordsOf, wordsOfFailedWrite } from '../dataProvider/errors.ts';
import type { Words } from '../dataProvider/messages.ts';
import { translate } from './index.ts';

/** What the dataProvider or our server said, in the admin's language. The platform's words pass untouched. */
export function translateWords(words: Words): string {
  if (typeof words === 'string') return words;
  const values = Object.entries(words.values ?? {}).map(
    ([name, value]) => [name, typeof value === 'object' ? translateWords(value) : value] as const,
  );
  return translate(`api.${words.key}`, Object.fromEntries(values));
}

export const messageOf = (error: unknown): string => translateWords(wordsOf(error));

/** What to tell an admin whose write did not succeed. `fallback` is for a failure that came with no reason. */
export const describeFailedWrite = (error: unknown, fallback?: string): string =>
  translateWords(wordsOfFailedWrite(error, fallback));
