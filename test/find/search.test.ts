import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { isBetween, isPost, toEntry, withReplies } from '../../src/features/find/core/entry.ts';
import { leadsOf } from '../../src/features/find/core/leads.ts';
import { holdsAccounts, isAuthored } from '../../src/features/find/core/listKinds.ts';
import { mark, passagesOf } from '../../src/features/find/core/passage.ts';
import { authorsOf, profileOf } from '../../src/features/find/core/people.ts';
import { leadSearch, wordSearch } from '../../src/features/find/core/search.ts';
import { translate } from '../../src/i18n/index.ts';
import { foldText } from '../../src/text/foldText.ts';
import { leadTerm, parseQuery } from '../../src/text/terms.ts';
import { listNamed, openCorpus } from './campus.ts';
import { campusRows } from './rows.ts';

const { corpus, read, find, stateOf } = openCorpus(campusRows());
beforeAll(() => read());

const names = (entries) =>
  entries.map(({ row, reply }) =>
    row.id.startsWith('unkeyed') ? 'report' : row.id + (reply ? ' reply' : ''),
  );
const entriesOf = (isWanted) =>
  corpus
    .getLists()
    .flatMap(({ declaration, entries }) => (isWanted(declaration) ? withReplies(entries) : []));
const marked = (text, query, length = 100) =>
  mark(text, parseQuery(query), length)
    .map(({ text, isMarked }) => (isMarked ? `[${text}]` : text))
    .join('');

const SCAM = ['f1', 'f2 reply', 'r1', 'm1', 'l1', 'report'];

test.each([
  ['ADVANCE pay', ['f2', 'f1']],
  ['"pay in advance"', ['f1']],
  ['“advance book', ['f2']],
  ['"let pay"', []],
  ['cafe', ['l1']],
  ['jose nunez', ['f2', 'm2', 'jose']],
  ['gus@north', ['r1']],
  ['"gate to airp"', ['r1']],
  ['library cheap', ['f2 reply']],
  ['laptop +91 90000 00042', ['m1']],
  ['00042 90000 lamp', ['m2']],
  ['.*', []],
  ['" "', []],
])('%s finds %j', (query, expected) => {
  expect(names(find(wordSearch(query))).sort()).toEqual(expected.toSorted());
});

test.each([
  '+91 90000-00042',
  '09000000042',
  '90000 00042',
  '91 90000 00042',
  '0091 (90000) 00042',
  '+91 90000 0004',
  '९००००-०००४२',
  '"90000 00042"',
])('%s is the scam number', (query) => {
  expect(names(find(wordSearch(query))).sort()).toEqual(SCAM.toSorted());
});

test.each([
  ['Call 0412 345 678.', '+61 412 345 678', 'Call [0412 345 678].'],
  ['Call +44 (0)20 7946 0958', '020 7946 0958', 'Call [+44 (0)20 7946 0958]'],
  ['Jose\u0301 of Straße 5', 'josé stras', '[Jose\u0301] of [Straß]e 5'],
  ['😀 ﬁrst \n aid', '"first aid" aid', '😀 [ﬁrst \n aid]'],
  [
    `${'long '.repeat(50)}needle${' tail'.repeat(50)}`,
    'needle',
    `…${'long '.repeat(4)}[needle]${' tail'.repeat(14)} tai…`,
  ],
])('in %j, %s is marked as it was written', (text, query, expected) => {
  expect(marked(text, query)).toBe(expected);
});

test('whatever part of a text is typed is marked, and marking loses nothing', () => {
  const letters = fc.constantFrom(...'aZß İıéñ\u0301한कि़ﬁ😀.(\\ \n9९');
  const cases = fc.tuple(fc.array(letters, { minLength: 1 }), fc.nat(9), fc.nat(9));
  fc.assert(
    fc.property(cases, ([characters, from, length]) => {
      const text = characters.join('');
      const typed = characters.slice(from, from + length).join('');
      const pieces = mark(text, parseQuery(`"${typed}"`), 100);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.some(({ isMarked }) => isMarked)).toBe(foldText(typed).trim() !== '');
    }),
    { seed: 1 },
  );
});

test('a number is marked with its prefix, however it is spaced, and a wider gap makes two numbers', () => {
  const gaps = fc.array(fc.constantFrom('', '', ' ', '-', '.', ') ', ' - '), { minLength: 9, maxLength: 9 });
  const prefixes = fc.constantFrom('', '0', '(0) ', '+91 ', '+91-(0)', '0091 ', '00971 (0)');
  fc.assert(
    fc.property(prefixes, gaps, (prefix, gaps) => {
      const written = prefix + [...'9000000042'].map((digit, at) => (gaps[at - 1] ?? '') + digit).join('');
      expect(marked(`Rs 900, ${written} or ${written}.`, '90000 00042', 200)).toBe(
        `Rs 900, [${written}] or [${written}].`,
      );
    }),
    { seed: 1 },
  );
  expect(marked('90000 -- 00042', '9000000042')).toBe('90000 -- 00042');
});

test.each(['https://', 'www.'])('the empty lead %s marks nothing, also beside an emoji', (lead) => {
  const pieces = mark('see 😀 here', [leadTerm(lead)], 100);
  expect(pieces.map(({ text }) => text).join('')).toBe('see 😀 here');
  expect(pieces.filter(({ isMarked }) => isMarked)).toEqual([]);
});

test('the passages are those that hold the match', () => {
  const labels = (query) =>
    passagesOf(find(wordSearch(query))[0], parseQuery(query)).map(({ label }) => translate.declared(label));
  expect(['gold', 'gold cafe', 'cafe fee'].map(labels)).toEqual([
    ['Description'],
    ['Location'],
    ['Description', 'Location'],
  ]);
});

test('a range takes whole local days, and nothing that has no date', () => {
  const all = find(wordSearch('0042'));
  expect(names(all.filter(isBetween('2026-03-07', '2026-03-08')))).toEqual(['m1', 'l1', 'report']);
  expect(names(all.filter(isBetween('', '2026-03-03')))).toEqual(['f1']);
  expect(all.filter(isBetween('', ''))).toEqual(all);
});

describe('leads', () => {
  test.each([
    ['Rs 500 90000 00042 90000 00043, or +91 9000000042', ['90000 00042', '90000 00043']],
    ['+65 6123 4567 and 0412 345 678', ['+65 6123 4567', '0412 345 678']],
    ['On 25-12-2026 10.30 - 12.30, for ₹12,50,000 in 2024-2025', []],
    [
      'See https://www.pay.example/ab/, pay.example/ab or a+b@x.example.com.',
      ['https://www.pay.example/ab/', 'a+b@x.example.com'],
    ],
  ])('%s has %j', (content, expected) => {
    const row = { ...stateOf('forums').entries[0].row, content, replies: [] };
    expect(leadsOf(listNamed('forums'), row).map(({ written }) => written)).toEqual(expected);
  });

  test('a report and an account’s own email give none', () => {
    for (const name of ['anonymous-reports', 'students']) {
      expect(leadsOf(listNamed(name), stateOf(name).entries[0].row)).toEqual([]);
    }
  });

  test.each([
    ['+91 90000-00042', SCAM.slice(0, -1)],
    ['900000004', []],
    ['http://www.pay.example/ab/', ['f1']],
    ['ay.example/ab', []],
    ['VIC@north.example', ['m2']],
  ])('%s counts whole, and only in the text of posts', (lead, expected) => {
    expect(names(find(leadSearch(lead))).sort()).toEqual(expected.toSorted());
  });
});

describe('a person', () => {
  const profile = (key) => profileOf(key, entriesOf(holdsAccounts), entriesOf(isAuthored));

  test.each(['vic', 'Vic@North.example'])('is followed by %s, and a bare name stands apart', (key) => {
    const { account, theirs, byNameOnly } = profile(key);
    expect([[account], theirs, byNameOnly].map(names)).toEqual([
      ['vic'],
      ['f2 reply', 'm1', 'f1', 'e1'],
      ['l1', 'f2 reply'],
    ]);
  });

  test('needs no account, but must be named somewhere', () => {
    expect(profile('gus')).toMatchObject({ account: undefined, person: { email: 'gus@north.example' } });
    expect(['informant', 'Vic Talwar', ''].map(profile)).toEqual([undefined, undefined, undefined]);
  });

  test('is never taken for the author of a row by name', () => {
    const { found, missing } = authorsOf(
      [...stateOf('lost&found').entries, ...stateOf('rides').entries],
      entriesOf(holdsAccounts),
    );
    expect([found, missing]).toEqual([[], ['Vic Talwar', 'Gus Gone']]);
  });
});

test('every reply that matches is a result, beside a thread that matches too', async () => {
  const replies = ['Lamp for sale', 'Sold', 'Another lamp'].map((replyText) => ({ name: 'Al', replyText }));
  const { read, find } = openCorpus({ forums: [{ _id: 'f', title: 'Lamp swap', replies }] });
  await read('forums');
  const said = (query) => find(wordSearch(query)).map(({ reply }) => reply?.replyText ?? 'thread');
  expect(said('lamp')).toEqual(['thread', 'Lamp for sale', 'Another lamp']);
  expect(said('swap')).toEqual(['thread']);
  expect(said('swap sold')).toEqual(['Sold']);
  expect(said('sale sold')).toEqual(['Lamp for sale', 'Sold']);
  expect(said('sale zebra')).toEqual([]);
});

test('members’ posts stay posts where admins can add some too, and the admins’ own list has none', () => {
  const forums = listNamed('forums');
  const withCreate = { ...forums, can: { ...forums.can, create: true } };
  const { row } = stateOf('forums').entries[0];
  expect([isAuthored(withCreate), isPost(toEntry(withCreate, row))]).toEqual([true, true]);
  expect(['security-numbers', 'anonymous-reports'].map(listNamed).map(isAuthored)).toEqual([false, false]);
});
