import { describe, expect, test } from 'vitest';
import { MAX_BYTES, MAX_ROWS } from '../../src/features/sheets/core/sheet.ts';
import { sheets } from '../../src/i18n/en/sheets.ts';
import { cellsOf, readCsv, refusal } from './files.ts';

const table = [
  ['Name', 'Email'],
  ['Okafor, Zoë', 'zoe@hill.example'],
];

describe.each([',', ';', '\t'])('with the delimiter %j', (delimiter) => {
  const header = `Name${delimiter}Email`;
  const row = `${delimiter === ',' ? '"Okafor, Zoë"' : 'Okafor, Zoë'}${delimiter}zoe@hill.example`;

  test.each([
    ['LF', `${header}\n${row}\n`, [1, 2]],
    ['CRLF', `${header}\r\n${row}\r\n`, [1, 2]],
    ['CR', `${header}\r${row}`, [1, 2]],
    ['mixed line ends', `${header}\r\n\r${row}\n`, [1, 3]],
    ['a byte order mark', `\uFEFF${header}\n${row}`, [1, 2]],
    ['a sep= line', `\uFEFFsep=${delimiter}\r\n${header}\n${row}`, [2, 3]],
    ['a quoted sep= line', `"SEP=${delimiter}"\n${header}\n${row}`, [2, 3]],
    ['empty rows', `\n${header}\n${delimiter}\n\u00A0\u200B\n${row}\n\n`, [2, 5]],
  ])('reads %s', async (_, text, numbers) => {
    const lines = await readCsv(text);
    expect(cellsOf(lines)).toEqual(table);
    expect(lines.map(({ number }) => number)).toEqual(numbers);
  });

  test('takes quotation marks off a cell that has spaces around it', async () => {
    const lines = ['"Name"| "Note"', ' "Okafor, Zoë; Li" |  "a, ""b""; c"', '"x| ""y""| z"| "Best" coder'];
    expect(cellsOf(await readCsv(lines.join('\n').replaceAll('|', delimiter)))).toEqual([
      ['Name', 'Note'],
      ['Okafor, Zoë; Li', 'a, "b"; c'],
      [`x${delimiter} "y"${delimiter} z`, ' "Best" coder'],
    ]);
  });

  test('is not misled by punctuation in title rows', async () => {
    const titles = 'Hill College, Leeds, UK\nSpring term; final\nPrinted Monday, 4 May\nRegistry, room 2\n';
    expect(cellsOf(await readCsv(`${titles}${header}\n${row}`)).slice(4)).toEqual(table);
  });
});

test('takes no delimiter from inside quotes, and counts the lines there', async () => {
  const lines = await readCsv('Name,Notes\nZoë,"a;b\r\nc;d\ne;f\ng;h"\nOmar,none');
  expect(lines.slice(1)).toMatchObject([
    { number: 2, cells: ['Zoë', 'a;b\nc;d\ne;f\ng;h'] },
    { number: 6, cells: ['Omar', 'none'] },
  ]);
});

test('leaves quotes and apostrophes that are part of the text', async () => {
  expect(cellsOf(await readCsv(`12" vinyl\n'90s music`))).toEqual([['12" vinyl'], ["'90s music"]]);
});

test.each([
  ['Windows-1252', Buffer.from('Zoë', 'latin1'), 'Zoë'],
  ['Windows-1251', Buffer.from('c8e2e0ed', 'hex'), 'Иван'],
  ['UTF-16LE', Buffer.from('\uFEFFZoë', 'utf16le'), 'Zoë'],
  ['Shift_JIS', Buffer.from('93639286', 'hex'), '田中'],
])('reads %s only when that is named', async (encoding, bytes, text) => {
  await expect(readCsv(bytes)).rejects.toMatchObject({ key: 'sheets.faults.encoding' });
  expect(cellsOf(await readCsv(bytes, encoding))).toEqual([[text]]);
});

test('every encoding on offer can be decoded', async () => {
  for (const encoding of Object.keys(sheets.encodings)) expect(await readCsv('Go', encoding)).toHaveLength(1);
});

test('lets go of the empty cells that Excel pads a line with', async () => {
  expect(cellsOf(await readCsv(`Go${','.repeat(16_383)}`))).toEqual([['Go', ...Array(999).fill('')]]);
});

test.each([
  ['no bytes', '', 'is empty'],
  ['only empty cells', '\uFEFF,,\r\n \r\n', 'is empty'],
  ['Windows-1252', Buffer.from('Name\nZoë', 'latin1'), 'CSV UTF-8 or .xlsx'],
  ['UTF-16', Buffer.from('\uFEFFName', 'utf16le'), 'CSV UTF-8 or .xlsx'],
  ['UTF-16 without a mark', Buffer.from('Name', 'utf16le'), 'CSV UTF-8 or .xlsx'],
  ['a quote that never closes', 'Skill\n\n"Chess\nGo', 'Line 3 has a quotation mark'],
  ['a quote that runs into the next', 'Skill\n"Chess\nGo\n"Art, fine"\n', 'Line 2 has a quotation mark'],
  ['too many bytes', new Uint8Array(MAX_BYTES + 1), 'larger than 20 MB'],
  ['a line of commas', `Email\n${','.repeat(4e6)}`, 'Line 2 has more than 1,000 columns'],
  ['too many columns', 'a@hill.example,'.repeat(10_000), 'Line 1 has more than 1,000 columns'],
  ['too many rows', 'Chess\n'.repeat(2 * MAX_ROWS), 'more than 50,000 rows'],
])('refuses a file with %s', async (_, content, message) => {
  await expect(readCsv(content)).rejects.toMatchObject(refusal(message));
});
