import { expect, test } from 'vitest';
import { missingFrom, readEntries } from '../../src/features/watch/watchlist/newEntries.ts';

function read(...rows) {
  const { entries, faults } = readEntries(rows.map((cells, index) => ({ number: index + 1, cells })));
  return [entries.map(({ text, isUrgent }) => text + (isUrgent ? '!' : '')), faults.map(({ line }) => line)];
}

test('finds the columns by their headings, under a title and in any order', () => {
  expect(
    read(
      ['Our list'],
      ['URGENT?', 'Note', ' watch for '],
      ['Yes', 'x', ' end  my life '],
      ['', '', 'weed'],
      ['soon', '', 'ganja'],
      ['no', 'x', ''],
    ),
  ).toEqual([
    ['end my life!', 'weed'],
    [5, 6],
  ]);
});

test('a file with no headings loses no line in silence', () => {
  expect(read(['weed'], ['kill myself', 'urgent'], ['pay 2', '000 now'], ['a', '', 'b'], ['*'])).toEqual([
    ['weed', 'kill myself!'],
    [3, 4, 5],
  ]);
});

test('another spelling of an entry is not added again, and an urgent one counts', () => {
  const entries = ['098765 43210', 'weed', 'WEED!', 'Weed'].map((text) => ({
    text: text.replace('!', ''),
    isUrgent: text.endsWith('!'),
  }));
  expect(missingFrom([{ text: '+91 9876543210', isUrgent: false }], entries)).toEqual([
    { text: 'WEED', isUrgent: true },
  ]);
});
