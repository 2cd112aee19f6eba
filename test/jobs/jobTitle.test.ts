import { afterEach, expect, test } from 'vitest';
import { i18nProvider } from '../../src/i18n/provider.ts';
import { jobTitle } from '../../src/jobs/jobTitle.ts';
import { packJob, unpackJob } from '../../src/jobs/packJob.ts';

afterEach(() => i18nProvider.changeLocale('en'));

const plan = [
  { action: 'delete', resource: 'forums', count: 2 },
  { action: 'delete', resource: 'rides', count: 1 },
  { action: 'rejected', resource: 'students', count: 1 },
];
const part = { resource: 'students', action: 'approved', left: [['pending', ['s1', 's2']]], unsure: [] };
const stored = { key: 'job', parts: [part], done: 3, skipped: 0 };

test('a job is titled in the reader’s language, whatever its label says', async () => {
  expect(jobTitle({ label: 'हटाएँ', plan })).toBe('Delete 3 posts and reject 1 student');
  await i18nProvider.changeLocale('hi');
  expect(jobTitle({ label: 'Delete', plan })).toMatch(/^3 पोस्ट हटाएँ और 1 .* अस्वीकृत करें$/);
});

test.each(
  [undefined, null, [], 'x', [{ action: 'archive', resource: 'rides', count: 1 }]].map((one) => [one]),
)('with the plan %j it goes by its label', (odd) =>
  expect(jobTitle({ label: 'Tidy up', plan: odd })).toBe('Tidy up'),
);

test('a stored job keeps its plan, and opens with only a title or with neither', () => {
  expect(packJob(unpackJob({ ...stored, title: 'Tidy up', plan }))).toMatchObject({ title: 'Tidy up', plan });
  expect(jobTitle(unpackJob({ ...stored, title: 'Tidy up' }))).toBe('Tidy up');
  expect(jobTitle(unpackJob(stored))).toBe('Approve 5 students');
});
