import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldText } from '../../src/text/foldText.ts';
import { leadsIn, mentionsIn, typedLead } from '../../src/text/leads.ts';
import { leadTerm, parseQuery } from '../../src/text/terms.ts';
import { wordsIn } from '../../src/text/words.ts';

const keysIn = (text) => leadsIn(text).map(({ key }) => key);
const isSearched = (query, text) => parseQuery(query).every(({ isIn }) => isIn(foldText(text)));
const isFollowed = (lead, text) => leadTerm(lead).isIn(foldText(text));
const isWatched = (entry, text) => mentionsIn(text).some(({ key }) => key === typedLead(entry)?.key);
const inEveryUse = (typed, text) => [isSearched, isFollowed, isWatched].map((use) => use(typed, text));

const SPELLINGS = {
  'link:fees.example.com/hostel': [
    'fees.example.com/hostel',
    'fees.exa\u200bmple.com/hostel',
    'HTTPS://www.Fees.example.com/hostel/',
    'fees.example.com/hostel?utm_source=wa',
    'fees.example.com/hostel?utm_source=tg&utm_medium=x#pay',
    'hxxps://fees[.]example(dot)com/hostel',
    'fees.\u0435xample.com/hostel',
  ],
  'link:example.com/pay?id=7': ['example.com/pay?id=7', 'example.com/pay?utm_source=a&id=7'],
  'domain:example.com': [
    'example.com',
    'example[.]com',
    'example [dot] com',
    'www.example.com',
    'https://example.com/',
  ],
  'phone:9876543210': [
    '9876543210',
    '98765_43210',
    '98765/43210',
    '98765*43210',
    '98765 4321O',
    '987654321o',
    '9 8 7 6 5 4 3 2 1 0',
    '+91 98765-43210',
    '(+91) 98765 43210',
    '91 98765 43210',
    '919876543210',
    '098765 43210',
    '९८७६५ ४३२१०',
    'wa.me/919876543210',
  ],
  'phone:9000000042': ['90000 00042', '9OOOO OOO42', '(900) 000-0042'],
  'upi:ravi.k@okaxis': ['ravi.k@okaxis', 'Ravi.K@OkAxis', 'ravi.k[at]okaxis'],
  'email:a+b@mail.example.com': ['a+b@mail.example.com', 'A+b (at) mail[.]example[.]com'],
  'handle:quick_cash': ['@quick_cash', 't.me/quick_cash', 'https://telegram.me/Quick_Cash?utm_source=x'],
};

describe.each(Object.entries(SPELLINGS))('%s', (key, spellings) => {
  test.each(spellings)('is the one lead of %j, at its place, whatever punctuation follows', (written) => {
    for (const after of [
      '',
      ' today',
      '.',
      ').',
      '। जल्दी',
      '。快',
      '，请',
      '، شكرا',
      '！',
      '…ok',
      '”',
      '؟',
    ]) {
      const text = `Café ﬁrst:  ${written}${after}`;
      const found = leadsIn(text).map((lead) => [lead.key, text.slice(...lead.span)]);
      expect(found, text).toEqual([[key, written]]);
    }
  });

  test('is found in any spelling by any other, in search, leads and a watchlist', () => {
    for (const typed of spellings) {
      for (const written of spellings) {
        expect(inEveryUse(typed, `Pay ${written} today`), `${typed} in ${written}`).toEqual([
          true,
          true,
          true,
        ]);
      }
    }
  });
});

test.each([
  ['deposit', 'Send a d\u0435posit'],
  ['गाँजा', 'सस्ता गांजा'],
  ['जरूरी', 'बहुत ज़रूरी'],
])('%s is a word of %j, and the other way round', (word, text) => {
  const { word: folded, span } = wordsIn(text).at(-1);
  expect([folded, text.slice(...span)]).toEqual([foldText(word), text.split(' ').at(-1)]);
  expect([isSearched(word, text), isSearched(text.slice(...span), word)]).toEqual([true, true]);
});

test.each([
  ['9876543210/9123456789', ['9876543210', '9123456789']],
  ['98765 83210 98765 43211', ['9876583210', '9876543211']],
  ['98765/43210 / 91234/56789', ['9876543210', '9123456789']],
  ['100 / 0120 555 0300', ['1205550300']],
  ['650 0120 555 0300', ['1205550300']],
  ['Only 75000 98765 43210', ['9876543210']],
  ['Rs 500 90000 00042 12 pm', ['9000000042']],
  ['+91 98765 43210 2 rooms', ['9876543210']],
  ['no9876543210only', ['9876543210']],
  ['+65 6123 4567 or 0412 345 678', ['61234567', '412345678']],
  ['2659 1234', ['26591234']],
  ['Rent 60000-70000, or 75000/85000', []],
  ['Rooms 10234 10235, and 10234 567890', []],
  ['Batches 2024/2025 26', []],
  ['On 25/12/2026 10.30 - 12.30, for ₹12,50,000', []],
  ['98765 4321 or so', []],
])('two numbers are never joined: %j has %j', (text, numbers) => {
  expect(keysIn(text)).toEqual(numbers.map((digits) => `phone:${digits}`));
});

test.each([
  ['8321098765', '98765 83210 98765 43211'],
  ['6000070000', 'Rent 60000/70000'],
  ['9876543210', 'Order 119876 543210'],
  ['@quick_cash', 'Mail ravi(at)quick_cash.example'],
  ['https://example.com/pay?id=7', 'example.com/pay?id=8'],
  ['example[.]com', 'notexample.com and example.com.au'],
])('%s is not in %j', (typed, text) => {
  expect(inEveryUse(typed, text)).toEqual([false, false, false]);
});

test.each([
  'see you.call me',
  'Thanks.in the library now',
  'Fees are paid.online classes begin',
  'B.Com or M.Tech/B.Tech students',
  'node.js/react, Rs.500/month, i.e. soon',
  'meet@library, or @5pm',
])('%j has no lead', (text) => {
  expect(leadsIn(text)).toEqual([]);
});

test.each([
  ['see you.call/me', ['link:you.call/me']],
  ['www.you.call', ['domain:you.call']],
  ['fees-desk.online or fees.in', ['domain:fees-desk.online', 'domain:fees.in']],
  ['Visit example.com.Call me', ['domain:example.com']],
  ['Pay ravi.k@okaxis.Then wait', ['upi:ravi.k@okaxis']],
  ['9876543210@ybl', ['upi:9876543210@ybl', 'phone:9876543210']],
  ['2021001234@north.example', ['email:2021001234@north.example']],
  ['example.com/order/9876543210', ['link:example.com/order/9876543210']],
  ['t.me/joinchat/abc', ['link:t.me/joinchat/abc']],
  ['https://bank.example@evil.example/x', ['link:evil.example/x']],
])('%j has %j', (text, keys) => {
  expect(keysIn(text)).toEqual(keys);
});

test('a known lead is seen where a doubtful one would not be offered, and a domain in the links at it', () => {
  expect(isWatched('example.com', 'fees.example.com/hostel')).toBe(true);
  expect(isWatched('fees.example.com', 'example.com/hostel')).toBe(false);
  expect([isWatched('2659 1234', 'Ring 2659-1234 now'), keysIn('Ring 2659-1234 now')]).toEqual([true, []]);
  expect([isWatched('quick.cash', 'Go to quick.cash'), keysIn('Go to quick.cash')]).toEqual([true, []]);
  expect(['weed', 'pay in advance', 'call 9876543210', ''].map(typedLead)).toEqual(Array(4).fill(undefined));
});

test('every place lies in the text as written, and a word there folds to itself', () => {
  const parts = fc.constantFrom(
    ...'ab .@/9O\n😀ßé\u200b\u0435',
    'गाँ',
    'न्द',
    '.com',
    '98765',
    '[.]',
    'https://',
  );
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 30 }), (chosen) => {
      const text = chosen.join('');
      for (const { span } of mentionsIn(text)) expect(text.slice(...span)).not.toBe('');
      for (const { word, span } of wordsIn(text)) expect(foldText(text.slice(...span))).toBe(word);
    }),
    { seed: 1, numRuns: 500 },
  );
});
