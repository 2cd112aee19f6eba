/** What callers may send, with its limits. */
import { z } from 'zod';

/** Counts characters as people do, where `length` would count an emoji twice. */
function textUpTo(noun: string, max: number): z.ZodString {
  const message = `A ${noun} can have at most ${max.toLocaleString('en')} characters`;
  return z.string({ error: `A ${noun} must be text` }).refine((text) => [...text].length <= max, message);
}

export const identifier = z.string().min(1).max(500);
export const position = z.int().nonnegative();
export const reason = textUpTo('reason', 500).trim();
export const noteText = textUpTo('note', 10_000).regex(/\S/, 'A note needs some text');

/** Cut and not refused, as an admin cannot shorten the title of a post that they want to delete. */
export const label = z.string().transform((text) => [...text].slice(0, 200).join(''));

/** A query key that may be repeated. */
export const identifiers = z.preprocess((value) => [value].flat(), z.array(identifier).max(20));

export const instant = z.iso
  .datetime({ offset: true, error: 'Expected an instant such as 2030-01-31T00:00:00Z' })
  .transform((text) => new Date(text).toISOString());
