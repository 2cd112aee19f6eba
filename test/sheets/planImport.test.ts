import { expect, test } from 'vitest';
import { planImport } from '../../src/features/sheets/compare/planImport.ts';
import { MAX_ROWS } from '../../src/features/sheets/core/sheet.ts';
import { readCsv, refusal } from './files.ts';

const required = (name: string, label: string) => ({
  name,
  label,
  validate: (value: string) => (value ? undefined : `${label} is required`),
});
const domain = {
  ...required('emailDomain', 'Domain'),
  warn: (value: string) => (value.includes('@') ? 'A domain has no @' : undefined),
};
const keyOf = ({ name }: Record<string, string>) => name!.toLowerCase();
const colleges = {
  columns: [required('name', 'College name'), domain],
  keyOf,
  existingKeys: new Set<string>(),
};
const skills = { columns: [required('name', 'Skill')], keyOf, existingKeys: new Set<string>() };

const plan = async (csv: string, options: Parameters<typeof planImport>[1] = colleges) =>
  planImport(await readCsv(csv), options);

test('sorts rows into new, duplicate and invalid', async () => {
  const csv = 'College name,Domain\nHill,@hill.example\nHILL,x\nVale,v\nDale\nDale,d';
  expect(await plan(csv, { ...colleges, existingKeys: new Set(['vale']) })).toEqual({
    add: [
      { line: 2, values: { name: 'Hill', emailDomain: '@hill.example' }, warnings: ['A domain has no @'] },
      { line: 6, values: { name: 'Dale', emailDomain: 'd' }, warnings: [] },
    ],
    duplicates: [
      { line: 3, values: { name: 'HILL', emailDomain: 'x' }, repeatsLine: 2 },
      { line: 4, values: { name: 'Vale', emailDomain: 'v' } },
    ],
    invalid: [{ line: 5, values: { name: 'Dale', emailDomain: '' }, errors: ['Domain is required'] }],
    unread: [],
  });
});

test.each([
  ['field names in another order', 'email_domain,NAME\ne.example,École'],
  ['loose headings', ' college-NAME *,\u200BDomain:\nÉcole,e.example'],
  ['title rows', 'Partners, 2025\nDomain\n\nCollege name;Domain\nÉcole;e.example'],
  ['empty and extra columns', ',College name,Created By,,Domain\n,École,Omar,,e.example,,'],
  ['padding and loose accents', 'College name,Domain\n\u00A0E\u0301cole\u200B, e.example\u202C'],
])('reads a file with %s', async (_, csv) => {
  const { add } = await plan(csv);
  expect(add.map(({ values }) => values)).toEqual([{ name: 'École', emailDomain: 'e.example' }]);
});

test.each(['Art, fine', 'Art,fine', 'Art; fine', 'Art;a,b'])('keeps %j whole in one column', async (name) => {
  const { add } = await plan(`Skill\n${name}\n${name} 2\n"Go, 9x9"`, skills);
  expect(add.map(({ values }) => values.name)).toEqual([name, `${name} 2`, 'Go, 9x9']);
});

test('reads a later section by its own header', async () => {
  const { add, invalid } = await plan(
    'College name,Domain\nHill,h.example\nCity,Domain,College name\nYork,v.example,Vale',
  );
  expect(add.map(({ values }) => values)).toEqual([
    { name: 'Hill', emailDomain: 'h.example' },
    { name: 'Vale', emailDomain: 'v.example' },
  ]);
  expect(invalid).toMatchObject([{ line: 3, errors: ['This line repeats the header.'] }]);
});

test('an optional column may be left out, and a heading that names nothing is reported', async () => {
  const motto = { name: 'motto', label: 'Motto', isOptional: true, validate: () => undefined };
  expect(await plan('Skill,Moto\nGo,Play', { ...skills, columns: [...skills.columns, motto] })).toMatchObject(
    {
      add: [{ values: { name: 'Go', motto: '' } }],
      unread: ['Moto'],
    },
  );
});

test('importing a file twice adds nothing', async () => {
  const csv = 'Skill\nGo\nC\nC++';
  const existingKeys = new Set((await plan(csv, skills)).add.map(({ values }) => keyOf(values)));
  expect(existingKeys.size).toBe(3);
  expect((await plan(csv, { ...skills, existingKeys })).add).toEqual([]);
});

test.each([
  ['Hill, North,hill.example', 'more cells than the header'],
  ['College Name,Domain', 'repeats the header'],
])('does not add the line %j', async (line, error) => {
  const { add, invalid } = await plan(`College name,Domain\n${line}`);
  expect(add).toEqual([]);
  expect(invalid).toMatchObject([{ line: 2, errors: [expect.stringContaining(error)] }]);
});

test.each([
  ['"Go\nChess"', 'several lines'],
  ['9.19E+11', 'Excel has shortened'],
])('warns of the value %j', async (value, warning) => {
  const { add } = await plan(`Skill\n${value}`, skills);
  expect(add).toMatchObject([{ warnings: [expect.stringContaining(warning)] }]);
});

test.each([
  ['Partners\nCollege name,City\nHill,Leeds', 'missing the column “Domain”'],
  ['Hill,hill.example', 'missing the columns “College name” and “Domain”'],
  ['Domain,College name,domain\na,b,c', 'more than one column for “Domain”: columns “A” and “C”'],
  ['Partners\nCollege name,Domain\n', 'no rows'],
])('refuses %j', async (csv, message) => {
  await expect(plan(csv)).rejects.toMatchObject(refusal(message));
});

test('the row limit counts neither titles nor the header', { timeout: 60_000 }, async () => {
  const full = `Our list\nSkill\n${'Go\n'.repeat(MAX_ROWS)}`;
  expect((await plan(full, skills)).duplicates).toHaveLength(MAX_ROWS - 1);
  await expect(plan(`${full}Chess`, skills)).rejects.toMatchObject(refusal('more than 50,000 rows'));
});
