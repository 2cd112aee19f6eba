import { expect, test } from 'vitest';
import { hi } from '../../src/i18n/hi.ts';

const messagesOf = (words) =>
  typeof words === 'string' ? [words] : Object.values(words).flatMap(messagesOf);

test.each([
  ['approving and rejecting', /मंज़ूर|अस्वीकार/],
  ['an event', /इवेंट/],
  ['a thread', /थ्रेड/],
  ['a case', /केस/],
  ['a flag', /फ़्लैग/],
])('Hindi has one word for %s, so that a button, a badge and History agree', (_term, others) => {
  expect(messagesOf(hi).filter((message) => others.test(message))).toEqual([]);
});

test('no Hindi sentence ends in a figure, since 7 and its full stop read as 71', () => {
  expect(messagesOf(hi).filter((message) => /(\d|%\{(count|total|limit|max)\})।/.test(message))).toEqual([]);
});
