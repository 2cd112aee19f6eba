import { expect, test } from 'vitest';
import { readWithCopy } from '../../src/dataProvider/journal/copies.ts';
import { accountMark, actionLabel, describeChange } from '../../src/timeline/entryWords.ts';
import { entryColumns } from '../../src/features/journal/history/entryColumns.ts';
import { translate } from '../../src/i18n/index.ts';

const entry = (rest) =>
  readWithCopy(
    {
      id: 1,
      action: 'approve',
      outcome: 'done',
      resource: 'students',
      recordId: 's1',
      name: 'Asha Rao',
      before: { status: 'pending' },
      after: { status: 'approved' },
      ...rest,
    },
    '',
  );
const exported = (rest) =>
  Object.fromEntries(entryColumns.map(({ label, text }) => [translate.declared(label), text(entry(rest))]));

test('the export says what a row became only of a write that was done', () => {
  expect(exported({})).toMatchObject({ Action: 'Approved', Became: 'Approved', 'Asked for': '' });
  for (const outcome of ['refused', 'unknown'])
    expect(exported({ outcome })).toMatchObject({ Action: 'Approve', Became: '', 'Asked for': 'Approved' });
});

test('an account goes by its email, or by its id once that is erased', () => {
  const author = { email: 'asha@north.example' };
  expect(exported({ author })['Person’s email']).toBe(author.email);
  expect(accountMark(entry({ author }))).toBe(author.email);
  expect(accountMark(entry({ author: null }))).toBe('s1');
  expect(accountMark(entry({ author, resource: 'forums' }))).toBe('');
});

test('an edit names only the fields that changed, numbers among them', () => {
  const [before, after] = [40, 45].map((seats) => ({ name: 'Hall', seats }));
  expect(describeChange(entry({ action: 'update', resource: 'rooms', before, after }))).toBe(
    'Seats: 40 → 45',
  );
});

test('a row action goes by its own verb', () => {
  expect(actionLabel(entry({ action: 'update', verb: 'Pin' }))).toBe('Pin');
});

test('a deleted account’s entry gives the replies that it left behind', () => {
  const reply = { resource: 'forums', threadId: 'f1', thread: 'Fees', replyText: 'Pay me', createdAt: null };
  expect(entry({ action: 'delete', copy: { id: 's1', replies: [reply] } }).replies).toEqual([reply]);
});
