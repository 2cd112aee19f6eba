import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { university } from '../../server/demo/api/input.ts';
import { domain, phone, status, yesNo } from '../../src/fields/index.ts';
import { i18nProvider } from '../../src/i18n/provider.ts';

test('a domain passes here exactly when the server takes it', () => {
  const { validate } = domain('x', 'X').input;
  const piece = fc.constantFrom('a', 'e1', '1', '-', 'Ex', 'edu', 'xn--p1ai', 'é', '');
  const domains = fc.array(
    fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join('')),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(domains, (labels) => {
      const emailDomain = labels.join('.') || '.';
      const { success } = university.safeParse({ universityName: 'North', campus: 'Main', emailDomain });
      expect(validate(emailDomain) === undefined).toBe(success);
    }),
    { seed: 7, numRuns: 500, examples: [[['x', 'e1']], [['north', 'edu']]] },
  );
});

const { keyOf, warn } = phone('x', 'X').input;

test.each([
  ['0120 555 0300', '+91 120-555-0300', true],
  ['(0120) 555 0300', '1205550300', true],
  ['100 / 0120 555 0300', '100, +91 120 555 0300', true],
  ['112 / 0120 555 0300', '100 / 0120 555 0300', false],
  ['112 - 0120 555 0300', '100 - 0120 555 0300', false],
  ['0120 555 0300 ext 12', '0130 555 0300 ext 12', false],
  ['1800 120 555 0300', '1860 120 555 0300', false],
])('%s and %s are one number: %s', (one, other, isSame) => {
  expect(keyOf(one) === keyOf(other)).toBe(isSame);
});

test('a phone number with no digits is warned of', () => {
  expect(['Ask the warden', '100', '११२'].map(warn)).toEqual([
    'This phone number has no digits.',
    undefined,
    undefined,
  ]);
});

test('in Hindi, a choice is shown in Hindi, exported in English, and read in either', async () => {
  await i18nProvider.changeLocale('hi');
  onTestFinished(() => i18nProvider.changeLocale('en'));
  const [state, isOpen] = [status(), yesNo('isOpen', 'Open')];
  expect([state.text({ status: 'approved' }), state.sheetCell({ status: 'approved' })]).toEqual([
    'स्वीकृत',
    'Approved',
  ]);
  expect(['Approved', 'स्वीकृत'].map(state.input.parse)).toEqual(['approved', 'approved']);
  expect(isOpen.sheetCell({ isOpen: true })).toBe('Yes');
  expect(['Yes', isOpen.text({ isOpen: true })].map(isOpen.input.parse)).toEqual([true, true]);
});
