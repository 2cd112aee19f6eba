/** What callers may send, with its limits. */
import { z } from 'zod';
import { phrase, type Phrase, type PhraseKey } from '../../src/dataProvider/messages.ts';
import { Refusal } from '../http/errors.ts';

/** An admin can break these rules, so they refuse in words that are translated. Only a script meets zod's own. */
export function refuse(words: Phrase): never {
  throw new Refusal(400, words);
}

/** Counts characters as people do, where `length` would count an emoji twice. */
export const textUpTo = (limit: number, tooLong: PhraseKey): z.ZodString =>
  z.string().refine((text) => [...text].length <= limit || refuse(phrase(tooLong, { limit })));

export const filled = (text: z.ZodString, empty: PhraseKey): z.ZodString =>
  text.refine((value) => /\S/.test(value) || refuse(phrase(empty)));

export const identifier = z.string().min(1).max(500);
/** A name that the console makes up. */
export const clientKey = z.string().regex(/^[\w-]{1,64}$/);
export const position = z.int().nonnegative();
export const reason = textUpTo(500, 'journal.longReason').trim();
export const lateReason = filled(reason, 'journal.emptyReason');
export const noteText = filled(textUpTo(10_000, 'journal.longNote'), 'journal.emptyNote');
export const search = textUpTo(200, 'journal.longSearch').trim();

/** Cut and not refused, as an admin cannot shorten the title of a post that they want to delete. */
export const label = z.string().transform((text) => [...text].slice(0, 200).join(''));

export const paging = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  limit: z.coerce.number().int().min(1).max(1000).default(25),
});

/** A query key that may be repeated. */
export const identifiers = z.preprocess((value) => [value].flat(), z.array(identifier).max(20));

export const instant = z.iso
  .datetime({ offset: true, error: 'Expected an instant such as 2030-01-31T00:00:00Z' })
  .transform((text) => new Date(text).toISOString());
