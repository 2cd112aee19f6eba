import { expect, test } from 'vitest';
import { bestSheet } from '../../src/features/sheets/compare/chooseSheet.ts';
import { readSheets } from '../../src/features/sheets/core/readSheets.ts';
import { readRoster } from '../../src/features/sheets/compare/roster.ts';
import { readCsv, refusal, workbook } from './files.ts';

const at = (name: string) => `${name}@hill.example`;
const rowsOf = (...names: string[]) => [['Name', 'Email'], ...names.map((name) => [name, at(name)])];
const tabsOf = async (tabs) => readSheets(new File([await workbook(tabs)], 'roster.xlsx'));
const namesOn = ({ notSignedUp }) => notSignedUp.map(({ email }) => email.split('@')[0]).join('');
const ticked = (roster, isTicked: boolean, name: string) => ({
  ticks: { [roster.parts.find(({ tab, section }) => [tab, section].includes(name)).id]: isTicked },
});

/** A letter is a student's line, and H is the header. */
async function sectioned(...lines: string[]) {
  const text = lines.map((line) =>
    line === 'H' ? 'Name,Email' : line.length === 1 ? `${line},${at(line)}` : line,
  );
  return [{ name: 'list.csv', lines: await readCsv(text.join('\n')) }];
}

test('every tab with addresses is read, by its own header, and each line keeps its tab', async () => {
  const sheets = await tabsOf({
    Notes: [['Updated in July']],
    'Year 1': rowsOf('a', 'b'),
    'Year 2': [['Second years'], ['Mail ID', 'Student'], [at('c'), 'c'], [at('a'), 'a']],
  });
  const roster = readRoster(sheets, []);
  expect(roster).toMatchObject({
    notSignedUp: [
      { tab: 'Year 1', section: '', email: at('a') },
      { tab: 'Year 1', section: '', email: at('b') },
      { tab: 'Year 2', section: 'Second years', email: at('c') },
    ],
    repeats: [{ tab: 'Year 2', line: { number: 4 }, first: { tab: 'Year 1', line: { number: 2 } } }],
    skippedTabs: ['Notes'],
    unusable: [],
  });
  const without = readRoster(sheets, [], ticked(roster, false, 'Year 1'));
  expect([namesOn(without), without.has(at('b')), without.leftOut.length]).toEqual(['ca', false, 2]);
});

test.each([
  'Withdrawn students',
  'WITHDRAWALS',
  'Drop-outs',
  'Left_2025',
  'Admission cancelled',
  'निष्कासित छात्र',
])(
  'those on the tab %j are off the roster, even if their year still lists them, until it is ticked',
  async (name) => {
    const sheets = await tabsOf({ 'Year 1': rowsOf('a', 'b'), [name]: rowsOf('b', 'c') });
    const roster = readRoster(sheets, []);
    expect([namesOn(roster), roster.has(at('b')), roster.has(at('c'))]).toEqual(['a', false, false]);
    expect(roster.leftOut.map(({ unticked }) => unticked.tab)).toEqual([name, name, name]);
    expect(namesOn(readRoster(sheets, [], ticked(roster, true, name)))).toBe('abc');
  },
);

test('an archive, a cover page and graduates start unticked, and take nobody off another tab', async () => {
  const sheets = await tabsOf({
    Cover: [['Ask', at('o')]],
    'Faculty of Law': rowsOf('a'),
    'Archive 2024': rowsOf('a', 'b'),
    Graduated: rowsOf('g'),
  });
  expect(namesOn(readRoster(sheets, []))).toBe('a');
  expect(namesOn(readRoster(sheets, [], { isOfGraduates: true }))).toBe('ag');
});

test.each([
  ['with a header of its own', ['H', 'a', '', 'Withdrawn students', 'H', 'x'], 'a'],
  ['with no header', ['H', 'a', 'Withdrawn students,', 'x', 'y'], 'a'],
  ['with a date beside its title', ['H', 'a', 'Withdrawn,as of July', 'x'], 'a'],
  ['with an address in its title', ['H', 'a', 'Withdrawn (ask o@hill.example)', 'x'], 'a'],
  ['between two years', ['Year 1', 'H', 'a', 'Withdrawn', 'H', 'x', 'Year 2', 'H', 'b'], 'ab'],
  ['before a department', ['H', 'a', 'Withdrawn', 'H', 'x', '', 'Mechanical', 'H', 'b'], 'ab'],
  ['at the top', ['Hill College', 'Withdrawn students', 'H', 'x', 'Current students', 'H', 'a'], 'a'],
  ['that has years in it', ['H', 'a', 'Withdrawn', 'Year 1', 'x', 'Year 2', 'y'], 'a'],
  [
    'over two pages',
    ['Hill College', 'H', 'a', 'Withdrawn', 'x', '', 'Page 2', 'Hill College', 'H', 'y'],
    'a',
  ],
  ['with a name and no address', ['H', 'a', 'Withdrawn', 'x', 'Ben Roy,', 'H', 'y'], 'a'],
  ['in a bare list', [at('a'), 'Withdrawn', at('x')], 'a'],
  ['that heads a bare list', ['Withdrawn students', at('x'), at('y')], ''],
  ['told by a status', ['Name,Email,Status', `a,${at('a')},Active`, `x,${at('x')},Withdrawn in May`], 'a'],
])('a withdrawn section %s starts unticked', async (_, lines, expected) => {
  const sheets = await sectioned(...lines);
  const roster = readRoster(sheets, []);
  expect(namesOn(roster)).toBe(expected);
  const ticks = Object.fromEntries(roster.parts.map(({ id }) => [id, true]));
  expect(namesOn(readRoster(sheets, [], { ticks }))).toContain('x');
});

test('a filter that hides a title, or the withdrawn themselves, puts nobody back', async () => {
  const [sheet] = await sectioned('H', 'a', 'x', 'Withdrawn', 'x', 'y');
  for (const index of [3, 4]) sheet.lines[index].isHidden = true;
  expect(namesOn(readRoster([sheet], []))).toBe('a');
});

test('a withdrawn section that is all hidden keeps its tick box once ticked, and stays left out', async () => {
  const [sheet] = await sectioned('H', 'a', 'Withdrawn', 'x');
  sheet.lines[3].isHidden = true;
  const roster = readRoster([sheet], [], ticked(readRoster([sheet], []), true, 'Withdrawn'));
  expect([namesOn(roster), roster.parts.map(({ isTicked }) => isTicked)]).toEqual(['a', [true, true]]);
});

test('the row limit is for all tabs together', () => {
  const lines = Array.from({ length: 25_001 }, (_, number) => ({ number, cells: [at(`s${number}`)] }));
  const read = async () =>
    readRoster(
      ['One', 'Two'].map((name) => ({ name, lines })),
      [],
    );
  return expect(read()).rejects.toMatchObject(refusal('more than 50,000 rows'));
}, 60_000);

test('an import takes the sheet with the most valid rows, but not an archive', async () => {
  const sheets = await tabsOf({
    Notes: [['None']],
    Short: rowsOf('a'),
    Archive: rowsOf(...'abc'),
    Autumn: rowsOf(...'ab'),
  });
  const rules = () => ({
    columns: [{ name: 'name', label: 'Name', validate: () => undefined }],
    keyOf: ({ name }) => name,
    existingKeys: new Set<string>(),
  });
  expect(bestSheet(sheets, rules)?.name).toBe('Autumn');
});
