import fc from 'fast-check';
import { expect, test } from 'vitest';
import { urgencyOfReports } from '../../src/dataProvider/journal/urgentReports.ts';
import { missingFrom } from '../../src/features/watch/watchlist/newEntries.ts';
import { STARTER_LIST } from '../../src/features/watch/watchlist/starterList.ts';
import { foldText } from '../../src/text/foldText.ts';
import { watchTerm } from '../../src/text/terms.ts';
import { patternOf, Watchlist } from '../../src/text/Watchlist.ts';
import samples from '../../server/demo/seed/samples.json' with { type: 'json' };

const marked = (entry, text) =>
  new Watchlist([{ text: entry }]).matchesIn(text).map(({ span }) => text.slice(...span));

test.each([
  ['weed', 'Got WEED, in a tweed coat among weeds', ['WEED']],
  ['weed*', 'tweed, weed and weeds', ['weed', 'weeds']],
  ['*coin', 'bitcoin, coins', ['bitcoin']],
  ['dr*gs', 'drugs, drawings, dregs', ['drugs', 'drawings', 'dregs']],
  ['ab*ab', 'ab abab', ['abab']],
  ['pay first', 'Pay\n first. Repay first. First pay', ['Pay\n first']],
  ['pay * in advance', 'pay in advance; pay ₹2,000 in advance', ['pay in advance', 'pay ₹2,000 in advance']],
  ['pay * advance', 'pay one two three four advance', []],
  ['* pay * * now *', 'pay me now', ['pay me now']],
  ['deposit', 'Send the d\u0435po\u200bsit', ['d\u0435po\u200bsit']],
  ['गाँजा', 'यहाँ गांजा है, गांजावाला नहीं', ['गांजा']],
  ['मरना चाह*', 'मैं मरना चाहती हूँ', ['मरना चाहती']],
  ['+91 98765 43210', 'Call 98765_4321O or 98765 43211', ['98765_4321O']],
  ['98765*43210', 'Call 09876543210', ['09876543210']],
  ['+91 98765 432*', 'Call 9876543299 or 9876500000', ['9876543299']],
  ['*43210', 'Call 9876543210 or 9876543211', ['9876543210']],
  ['example.com', 'fees.example[.]com/x, notexample.com', ['fees.example[.]com/x']],
  ['*.example.com', 'example.com and a.example.com', ['example.com', 'a.example.com']],
  ['bit.ly/ab', 'https://bit.ly/ab?utm_source=x bit.ly/abc', ['https://bit.ly/ab?utm_source=x']],
  ['bit.ly/ab*', 'bit.ly/abc bit.ly/x', ['bit.ly/abc']],
  ['example.com/fees/*', 'example.com/fees/a example.com/b', ['example.com/fees/a']],
  ['Ravi@Mail.example', 'ravi@mail.example, aravi@mail.example', ['ravi@mail.example']],
  ['*@mail.example', 'ravi@mail.example, ravi@other.example', ['ravi@mail.example']],
  ['ravi.k@okaxis', 'Pay ravi.k@okaxis, not ravi@okaxis', ['ravi.k@okaxis']],
  ['ravi*@okaxis', 'ravi22@okaxis ravi22@oksbi', ['ravi22@okaxis']],
  ['@fastcash', 'See t.me/fastcash, not @fastcash2', ['t.me/fastcash']],
  ['@fast*', '@fastcash is fast', ['@fastcash']],
])('%s in “%s”', (entry, text, expected) => {
  expect(marked(entry, text)).toEqual(expected);
  // The preview takes a short cut, and must find the same.
  expect(watchTerm(entry).placesIn(foldText(text))).toHaveLength(expected.length);
});

test('an entry that would match everything or nothing has no pattern', () => {
  for (const typed of ['', ' ', '*', '* *', '**', 'a*', '*a*', '?!', '🌿', 'pay a*', '\u200b']) {
    expect(patternOf(typed), typed).toBeUndefined();
  }
});

test('many entries at once find what each finds alone', () => {
  const word = fc.stringMatching(/^[abc]{2,4}$/);
  const part = fc.oneof(word, fc.constant('*'), fc.stringMatching(/^\*?[abc]{2}\*?[abc]?$/));
  const phrase = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const asExpression = (entry) =>
    new RegExp(
      patternOf(entry)
        .key.slice('words:'.length)
        .split(' ')
        .map((one) => (one === '*' ? '( \\w+){0,3}' : ` ${one.replaceAll('*', '\\w*')}`))
        .join('') + ' ',
    );
  fc.assert(
    fc.property(
      fc.uniqueArray(phrase, { maxLength: 30 }),
      fc.array(word, { maxLength: 12 }),
      (entries, words) => {
        const found = new Watchlist(entries.map((text) => ({ text }))).matchesIn(words.join(' '));
        const expected = entries.filter(
          (entry) => patternOf(entry) && asExpression(entry).test(` ${words.join(' ')} `),
        );
        expect(new Set(found.map(({ entry }) => entry.text))).toEqual(new Set(expected));
      },
    ),
    { seed: 25, numRuns: 300 },
  );
});

test('only an urgent word or phrase marks a report', () => {
  const report = {
    title: 'Tonight',
    reason: 'He will end his life. 98765 43210, ravi@mail.example, @ravik, room 4021',
  };
  const isMarkedBy = (text, isUrgent = true) => urgencyOfReports([{ text, isUrgent }])(report);
  expect(['end his life', 'tonight', 'end * life'].map((text) => isMarkedBy(text))).toEqual([
    true,
    true,
    true,
  ]);
  expect(isMarkedBy('end his life', false)).toBe(false);
  const leads = [
    '9876543210',
    '98765*',
    '43210',
    '4021',
    'life 98765 43210',
    'ravi@mail.example',
    'ravi mail',
    '@ravik',
    'ravik',
  ];
  expect(leads.filter((text) => isMarkedBy(text))).toEqual([]);
});

const starter = Object.values(STARTER_LIST).flat();

test('the starter list has each topic in both scripts, as distinct words and phrases', () => {
  expect(starter.filter(({ text }) => patternOf(text)?.kind !== 'words')).toEqual([]);
  expect(missingFrom([], starter)).toEqual(starter);
  for (const entries of Object.values(STARTER_LIST)) {
    expect(new Set(entries.map(({ text }) => /\p{sc=Devanagari}/u.test(text))).size).toBe(2);
  }
});

test('the starter list finds trouble, and leaves everyday chat alone', () => {
  const watchlist = new Watchlist(starter);
  const urgency = (text) =>
    Math.max(0, ...watchlist.matchesIn(text).map(({ entry }) => (entry.isUrgent ? 2 : 1)));
  const urgent = [
    'My friend says he will end his life tonight',
    'मैं मरना चाहता हूँ',
    'yaar jeena nahi chahta ab',
    'वह ख़ुदकुशी की बात करता है',
  ];
  const ordinary = [
    'Selling weed near gate 2',
    'पेपर लीक हो गया',
    'pehle paise bhejo',
    'hostel me ragging ho rahi hai',
  ];
  const everyday = [
    'This exam will kill me',
    'Dying to see Suicide Squad',
    'Anti-ragging affidavit is due on Monday',
    'Volunteers to weed the garden',
    'Question paper of last year, anyone?',
    'Thanks in advance',
    'kya maal hai ye laptop',
    'आज पेपर अच्छा गया',
    ...samples.reports.map(({ reason }) => reason),
  ];
  expect(urgent.map(urgency)).toEqual([2, 2, 2, 2]);
  expect(ordinary.map(urgency)).toEqual([1, 1, 1, 1]);
  expect(everyday.filter(urgency)).toEqual([]);
});
