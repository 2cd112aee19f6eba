import { afterEach, describe, expect, test, vi } from 'vitest';
import { planImport } from '../../src/features/sheets/compare/planImport.ts';
import { downloadRows } from '../../src/features/sheets/download.ts';
import { importRules, importWrites } from '../../src/features/sheets/compare/importRules.ts';
import { sheets } from '../../src/features/sheets/index.ts';
import { day, price, status, yesNo } from '../../src/fields/index.ts';
import { translate } from '../../src/i18n/index.ts';
import { i18nProvider } from '../../src/i18n/provider.ts';
import { securityNumbers } from '../../src/resources/entities/securityNumbers.ts';
import { firstSheet, readCsv, refusal } from './files.ts';

const fields = [
  ...securityNumbers.createFields,
  yesNo('isOpen', 'Open'),
  status(),
  day('since', 'Since'),
  price('fee', 'Fee'),
];
const list = sheets.extendList({ ...securityNumbers, fields, createFields: fields });
const rows = [
  {
    title: 'मुख्य द्वार',
    subTitle: 'Day;=night',
    number: '0110000042',
    isOpen: true,
    status: 'approved',
    since: '2025-03-09',
    fee: 1200,
  },
  {
    title: 'Pool',
    subTitle: 'Yes',
    number: '+91 90000 00042',
    isOpen: false,
    status: 'pending',
    since: null,
    fee: null,
  },
];
const planOf = (lines) => planImport(lines, importRules(list, { rows: [], referenced: {} }));

async function exported(format) {
  let blob;
  vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
  vi.spyOn(URL, 'createObjectURL').mockImplementation((made) => ((blob = made), ''));
  await downloadRows(format, list.label, list.fields, rows);
  return firstSheet(new File([blob], `export.${format}`));
}

afterEach(async () => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  await i18nProvider.changeLocale('en');
});

describe.each(['csv', 'xlsx'])('%s', (format) => {
  test.each([
    ['hi', 'en'],
    ['en', 'hi'],
    ['hi', 'hi'],
  ])('an export made in %s is imported whole in %s', async (writer, reader) => {
    await i18nProvider.changeLocale(writer);
    const lines = await exported(format);
    expect(lines[0].cells).toEqual(['Title', 'Sub Title', 'Phone Number', 'Open', 'Status', 'Since', 'Fee']);
    expect(lines[1].cells.slice(3, 5)).toEqual(['Yes', 'Approved']);

    await i18nProvider.changeLocale(reader);
    const plan = planOf(lines);
    expect([plan.invalid, plan.unread]).toEqual([[], []]);
    expect(importWrites(list, plan.add).map(({ data }) => data)).toEqual(rows);
  });
});

test('a file that was typed in the words on a Hindi screen is read', async () => {
  await i18nProvider.changeLocale('hi');
  const shown = fields.slice(0, 5);
  const text = [shown.map(({ label }) => translate.declared(label)), shown.map(({ text }) => text(rows[1]))]
    .map((cells) => cells.join())
    .join('\n');
  expect(text).not.toMatch(/Status|Pending/);
  const { add } = planOf(await readCsv(text));
  expect(importWrites(list, add).map(({ data }) => data)).toEqual([rows[1]]);
});

test('a fault in a file is told in the admin’s language', async () => {
  await i18nProvider.changeLocale('hi');
  await expect(readCsv('a\n"b')).rejects.toMatchObject(refusal('पंक्ति 2 में'));
});
