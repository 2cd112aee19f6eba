import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { writeSheet } from '../../src/features/sheets/writeSheet.ts';
import { cellsOf, firstSheet, unzip } from './files.ts';

const SEED = 20_240_901;

const awkward = fc.constantFrom(
  ...'\'"=+-@,;| \t\n\u0001\u00A0\uFEFF<&＝',
  ...['_x0041', '_', 'sep=', '0110', 'e\u0301', 'constructor', '__proto__'],
);
const text = fc.string({ unit: fc.oneof(awkward, awkward, fc.string({ unit: 'grapheme' })), maxLength: 5 });
const table = fc.integer({ min: 1, max: 4 }).chain((width) => {
  const row = fc.array(text, { minLength: width, maxLength: width });
  return fc.record({
    header: fc.constant(Array.from({ length: width }, (_, index) => `Column ${index}`)),
    rows: fc.array(row.filter((cells) => /[^\s\p{Cf}]/u.test(cells.join('')))),
  });
});

afterEach(() => vi.unstubAllEnvs());

describe.each(['csv', 'xlsx'] as const)('%s', (format) => {
  const roundTrip = async (header: string[], rows: string[][]) =>
    cellsOf(await firstSheet(new File([await writeSheet(format, header, rows)], `export.${format}`)));

  test('any table reads back as it was written', { timeout: 60_000 }, async () => {
    await fc.assert(
      fc.asyncProperty(table, async ({ header, rows }) => {
        expect(await roundTrip(header, rows)).toEqual([header, ...rows]);
      }),
      { seed: SEED, numRuns: 150 },
    );
  });

  test('keeps values that spreadsheets are known to change', async () => {
    const values = ['+44 20 7946 0000', '0070', '=1+1', "'=1+1", "''", '1E5', 'toString', '_x000D_'];
    const rows = values.map((value) => [value]);
    expect(await roundTrip(['Value'], rows)).toEqual([['Value'], ...rows]);
  });

  test('cuts a cell to what Excel can hold, says so in it, and splits no character', async () => {
    const fits = 'a'.repeat(32_766);
    const [, row] = await roundTrip([...'ABC'], [[fits, `=${'😀'.repeat(20_000)}`, '😀'.repeat(20_000)]]);
    expect(row![0]).toBe(fits);
    for (const cell of row!.slice(1)) {
      expect(cell.length).toBeLessThan(32_767);
      expect(cell.slice(-50)).toContain('😀… [cut');
    }
  });

  test('keeps every row of a long list, in order', async () => {
    const rows = Array.from({ length: 4_001 }, (_, index) => [`Skill ${index}`]);
    expect(await roundTrip(['Skill'], rows)).toEqual([['Skill'], ...rows]);
  });
});

test('CSV has a byte order mark, CRLF and the words that the admin sees', async () => {
  const row = [null, -3, { day: '2025-03-09', text: '9 Mar 2025' }, { amount: 1200, text: '₹1,200' }];
  const file = await writeSheet('csv', ['A', 'B', 'C', '=D'], [row]);
  expect(Buffer.from(await file.arrayBuffer()).toString()).toBe(
    `\uFEFFA,B,C,'=D\r\n,-3,9 Mar 2025,"₹1,200"\r\n`,
  );
});

test.each([',', ';', '\t', '|'])(
  'no CSV cell starts a formula where Excel splits at %j',
  async (separator) => {
    await fc.assert(
      fc.asyncProperty(table, async ({ header, rows }) => {
        const csv = await (await writeSheet('csv', header, rows)).text();
        const parsed = Papa.parse<string[]>(csv, { delimiter: separator, newline: '\r\n' }).data.flat();
        // A quotation mark that is not at the start of a cell protects nothing.
        const bare = csv
          .replaceAll('"', '')
          .split(/[\r\n]/)
          .flatMap((line) => line.split(separator));
        expect([...parsed, ...bare].filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      }),
      { seed: SEED },
    );
  },
);

test('CSV guards the text after a separator, and a line that starts with a minus sign', async () => {
  const file = await writeSheet(
    'csv',
    ['A', 'B'],
    [
      [-3, 'Desk;=1+1'],
      ['a - b', 'Go\n"@x"'],
    ],
  );
  expect(await file.text()).toContain(`'-3,"Desk;'=1+1"\r\na - b,"Go\n'""@x"""\r\n`);
});

test.each([
  ['Asia/Kolkata', '2025-07-02T01:30Z'],
  ['America/Los_Angeles', '2025-07-01T13:00Z'],
])('Excel gets typed cells, with instants in the wall time of %s', async (zone, wallTime) => {
  vi.stubEnv('TZ', zone);
  const row = [
    { day: '2025-03-09', text: '9 Mar' },
    { instant: new Date('2025-07-01T20:00Z'), text: '1 Jul' },
    { amount: 12.5, text: '₹12.50' },
    7,
    '007',
    { day: 'soon', text: 'Soon' },
  ];
  const { sheets } = await readXlsx(await (await writeSheet('xlsx', [...'ABCDEF'], [row])).arrayBuffer());
  const [day, instant, ...rest] = sheets[0]!.rows[1]!;
  expect(day).toEqual(new Date('2025-03-09T00:00Z'));
  expect(Number(instant)).toBeCloseTo(Date.parse(wallTime), -1);
  expect(rest).toEqual([12.5, 7, '007', 'Soon']);
});

test('Excel gets text, never a formula', async () => {
  const parts = await unzip(await writeSheet('xlsx', ['Skill'], [['=1+1']]));
  expect(strFromU8(parts['xl/worksheets/sheet1.xml']!)).not.toContain('<f>');
  expect(strFromU8(parts['xl/sharedStrings.xml']!)).toContain('<t>=1+1</t>');
});

test('a template’s columns are Text', async () => {
  const parts = await unzip(await writeSheet('xlsx', ['Title', 'Phone Number'], []));
  const styles = strFromU8(parts['xl/styles.xml']!);
  const formatIds = [...styles.split('<cellXfs')[1]!.matchAll(/numFmtId="(\d+)"/g)].map(([, id]) => id);
  const columns = [...strFromU8(parts['xl/worksheets/sheet1.xml']!).matchAll(/<col style="(\d+)"/g)];
  const textId = /numFmtId="(\d+)" formatCode="@"/.exec(styles)![1];
  expect(columns.map(([, style]) => formatIds[Number(style)])).toEqual([textId, textId]);
});
