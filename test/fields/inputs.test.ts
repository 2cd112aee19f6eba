import { expect, test } from 'vitest';
import * as kinds from '../../src/fields/index.ts';

const KINDS = {
  text: (options) => kinds.text('x', 'X', options),
  longText: (options) => kinds.longText('x', 'X', options),
  email: (options) => kinds.email('x', 'X', options),
  link: (options) => kinds.link('x', 'X', options),
  domain: (options) => kinds.domain('x', 'X', options),
  phone: (options) => kinds.phone('x', 'X', options),
  quantity: (options) => kinds.quantity('x', 'X', options),
  price: (options) => kinds.price('x', 'X', options),
  day: (options) => kinds.day('x', 'X', options),
  instant: (options) => kinds.instant('x', 'X', options),
  yesNo: (options) => kinds.yesNo('x', 'X', options),
  choice: (options) => kinds.choice('x', 'X', [{ id: 'ug', name: 'Undergraduate' }], options),
  status: (options) => kinds.status(undefined, options),
  reference: (options) => kinds.reference('x', 'X', 'students', options),
  author: (options) => kinds.author('X', { chosenFrom: 'students', ...options }),
};

test.each(Object.keys(KINDS))('%s is optional unless it is required', (kind) => {
  const { input } = KINDS[kind]();
  expect([input.isRequired, input.validate(' '), input.parse(' ') || null]).toEqual([false, undefined, null]);
  expect(KINDS[kind]({ required: 'Fill it in' }).input.validate(' ')).toBe('Fill it in');
});

test.each([
  ['text', ' a ', 'a', ['a'.repeat(201)]],
  ['longText', 'a\nb', 'a\nb', ['a'.repeat(10_001)]],
  ['email', 'a+b@north.example', 'a+b@north.example', ['a@north', 'a b@north.example']],
  ['link', 'https://north.example/a', 'https://north.example/a', ['javascript:alert(1)', 'north']],
  [
    'domain',
    'cs.North.example',
    'cs.North.example',
    ['fix,example', 'north', '@north.example', 'a..b', '-a.example'],
  ],
  ['phone', 'ext. 12', 'ext. 12', ['1'.repeat(201)]],
  ['quantity', '12,50,000', 1_250_000, ['1,5', '1.5', '-1', '1e3', 'ten', '9'.repeat(20)]],
  ['price', '₹1,250.50', 1250.5, ['1.505', '-3', 'free']],
  ['day', '2024-02-29', '2024-02-29', ['2026-02-29', '3/5/2026', '2026-03-05 10:00']],
  [
    'instant',
    '2026-03-25 14:30',
    new Date(2026, 2, 25, 14, 30).toISOString(),
    ['2026-03-25', '2026-02-30 10:00'],
  ],
  ['yesNo', 'NO', false, ['maybe']],
  ['choice', 'undergraduate', 'ug', ['pg']],
  ['status', 'Approved', 'approved', ['lost']],
])('%s takes %j', (kind, typed, sent, refused) => {
  const { source, input } = KINDS[kind]();
  expect([input.validate(typed), input.parse(typed)]).toEqual([undefined, sent]);
  expect(input.parse(input.format({ [source]: sent }))).toEqual(sent);
  for (const text of refused) expect(input.validate(text), text).toMatch(/ must /);
});

test('a price is grouped, and has paise only when there are some', () => {
  const words = (x) => KINDS.price().text({ x });
  expect([0, 1_250_000, 99.5, null].map(words)).toEqual([
    '₹0',
    `₹${(1_250_000).toLocaleString()}`,
    `₹${(99.5).toLocaleString()}0`,
    '',
  ]);
});

test('an author is not named after a record that has a `name` of its own', () => {
  const club = { name: 'Chess', createdBy: { id: 's1', firstName: 'Ira', lastName: 'Rao', email: '' } };
  expect(kinds.author('Founder').text(club)).toBe('Ira Rao');
});
