import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { strFromU8, strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cellText } from '../../src/features/sheets/core/cellText.ts';
import { readSheets } from '../../src/features/sheets/core/readSheets.ts';
import { cellsOf, readCsv, readXlsx, refusal, unzip, workbook, workbookWithRows } from './files.ts';

const valueAt = (column: string, row: number) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;

test('numbers rows as Excel does, and skips an empty first sheet', async () => {
  const file = await workbook({ Blank: [[null]], Skills: [[null], [null, 'Skill'], [null], [null, 'Go']] });
  expect(await readXlsx(file)).toEqual([
    { number: 2, cells: ['', 'Skill'] },
    { number: 4, cells: ['', 'Go'] },
  ]);
});

test('reads typed cells as plain text', async () => {
  const day = new Date('2025-03-09T00:00Z');
  const file = await workbook({ Sheet1: [[919000000042, 1e21, 0.1 + 0.2, true, day]] });
  expect(cellsOf(await readXlsx(file))).toEqual([
    ['919000000042', '1000000000000000000000', '0.3', 'TRUE', '2025-03-09'],
  ]);
});

test('reads rich text, and what a formula shows', async () => {
  const file = await workbookWithRows(
    '<row r="1"><c r="A1" t="inlineStr"><is><r><t>Zo</t></r><r><t>ë</t></r></is></c>' +
      '<c r="B1" t="str"><f>HYPERLINK("mailto:z@hill.example",C1)</f><v>z@hill.example</v></c></row>',
  );
  expect(cellsOf(await readXlsx(file))).toEqual([['Zoë', 'z@hill.example']]);
});

test('knows a workbook by its content', async () => {
  expect(cellsOf(await readCsv(await workbook({ Sheet1: [['Go']] })))).toEqual([['Go']]);
});

describe.each(['xlsxwriter', 'libreoffice'])('a workbook that %s wrote', (writer) => {
  const bytes = readFileSync(new URL(`workbooks/${writer}.xlsx`, import.meta.url));
  const sheets = () => readSheets(new File([bytes], 'list.xlsx'));

  test('gives its sheets, without the chart tab and the hidden one', async () => {
    expect((await sheets()).map(({ name }) => name)).toEqual(['Cover', 'Students', 'Formats']);
  });

  test('marks the rows that a filter hides', async () => {
    expect((await sheets())[1]!.lines.slice(1)).toEqual([
      { number: 2, cells: ['1', 'Zoë Okafor', 'zoe@hill.example', 'Enrolled'] },
      { number: 3, cells: ['2', 'Omar Said', 'omar@hill.example', 'Withdrawn'], isHidden: true },
      { number: 4, cells: ['3', 'ليلى حداد', 'laila@hill.example', 'Enrolled'] },
    ]);
  });

  test('keeps a phone number’s mask, an amount’s digits, times, and dates counted from 1904', async () => {
    expect(cellsOf((await sheets())[2]!.lines).flat()).toEqual([
      ...['04422578001', '+91 90000 00042', '919000000042', '1250.5'],
      ...['2025-03-09', '2025-03-09 14:05:00', '9:30', '36:00'],
    ]);
  });
});

test.each([
  [4422578001, '"0"General', '04422578001'],
  [2125550100, '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####', '(212) 555-0100'],
  [1200, '#,##0.00', '1200'],
  [2.5, '0', '2.5'],
  [new Date(4422578001 * 86_400_000), 'yyyy', '########'],
])('reads %s in the format %s as %s', (value, format, text) => {
  expect(cellText(value, format)).toBe(text);
});

test('reads CDATA, and rows and cells that have no address', async () => {
  const text = (content: string) => `<c t="inlineStr"><is><t>${content}</t></is></c>`;
  const file = await workbookWithRows(
    `<row>${text('<![CDATA[R&D <c r="A9"/>]]>')}</row><row hidden="true"><c/>${text('Go')}</row>`,
  );
  expect(await readXlsx(file)).toEqual([
    { number: 1, cells: ['R&D <c r="A9"/>', ''] },
    { number: 2, cells: ['', 'Go'], isHidden: true },
  ]);
});

test('limits columns that have no address', async () => {
  const file = await workbookWithRows(`<row>${'<c><v>1</v></c>'.repeat(1001)}</row>`);
  await expect(readXlsx(file)).rejects.toMatchObject(refusal('cell ALM1'));
});

test.each(['hidden', 'veryHidden'])('skips a %s sheet', async (state) => {
  const parts = await unzip(await workbook({ Lookup: [['Chess']], Current: [['Go']] }));
  const index = strFromU8(parts['xl/workbook.xml']!).replace('name="Lookup"', `$& state="${state}"`);
  const file = zipSync({ ...parts, 'xl/workbook.xml': strToU8(index) });
  expect(cellsOf(await readXlsx(file))).toEqual([['Go']]);
});

test('tells an old .xls from a workbook with a password', async () => {
  const container = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const encrypted = Buffer.concat([container, Buffer.from('EncryptedPackage', 'utf16le')]);
  await expect(readXlsx(container)).rejects.toMatchObject(refusal('old .xls'));
  await expect(readSheets(new File(['<table>'], 'LIST.XLS'))).rejects.toMatchObject(refusal('old .xls'));
  await expect(readXlsx(encrypted)).rejects.toMatchObject(refusal('password'));
});

test('refuses a damaged workbook, and an archive that is not one', async () => {
  const whole = await workbook({ Sheet1: [['Go']] });
  const files = [
    whole.slice(0, Math.floor(whole.size / 2)),
    zipSync({ 'content.xml': new Uint8Array(9) }),
    await workbookWithRows('<row r="4000000000"/>'),
    'text',
  ];
  for (const file of files) await expect(readXlsx(file)).rejects.toMatchObject(refusal('damaged'));
});

test.each([
  ['A', 1_048_576],
  ['XFD', 2],
  ['ZZ', 40_000],
])('refuses a stray value at %s%i', async (column, row) => {
  const file = await workbookWithRows(valueAt('A', 1) + valueAt(column, row));
  await expect(readXlsx(file)).rejects.toMatchObject(refusal(`cell ${column}${row}`));
});

test('does not mind a far cell that has only formatting', async () => {
  const file = await workbookWithRows(`${valueAt('A', 1)}<row r="300000"><c r="XFD300000" s="0"/></row>`);
  expect(cellsOf(await readXlsx(file))).toEqual([['1']]);
});

test('refuses a workbook that unpacks too far, whatever size it declares', { timeout: 60_000 }, async () => {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  const sheet = new ZipPassThrough('xl/worksheets/sheet1.xml');
  sheet.compression = 8; // Declares the packed size as the unpacked one.
  archive.add(sheet);
  sheet.push(deflateRawSync(Buffer.alloc(101 * 2 ** 20)), true);
  archive.end();

  const file = Buffer.concat(chunks);
  await expect(readXlsx(file)).rejects.toMatchObject(refusal('unpacks to more than 100 MB'));
});
