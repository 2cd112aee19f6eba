import { describe, expect, test } from 'vitest';
import { planImport } from '../../src/features/sheets/compare/planImport.ts';
import { importRules, importWrites } from '../../src/features/sheets/compare/importRules.ts';
import { choice, yesNo } from '../../src/fields/choices.ts';
import { day } from '../../src/fields/dates.tsx';
import { price } from '../../src/fields/numbers.ts';
import { reference } from '../../src/fields/reference.tsx';
import { domain, phone, text } from '../../src/fields/text.tsx';
import { securityNumbers } from '../../src/resources/entities/securityNumbers.ts';
import { universities } from '../../src/resources/universities/index.ts';
import { readCsv } from './files.ts';

const clubs = {
  nameOf: ({ name }) => name,
  uniqueBy: ['name', 'fee'],
  createFields: [
    text('name', 'Name', { required: 'Name is required', maxLength: 20 }),
    price('fee', 'Fee'),
    day('founded', 'Founded'),
    choice('level', 'Level', [{ id: 'ug', name: 'Undergraduate' }]),
    yesNo('isOpen', 'Open'),
    domain('site', 'Site'),
    reference('skill', 'Skill', 'skills'),
  ],
};
const plan = async (csv: string, rows = [], declaration = clubs) =>
  planImport(await readCsv(csv), importRules(declaration, { rows, referenced: { skills: [{ id: 's1' }] } }));

test('sends each kind of value as the form would, and blanks for optional columns that are left out', async () => {
  const { add } = await plan(
    'Name;Fee;Founded;Level;Open;Skill\nGo;₹1,200;2025-03-09;undergraduate;Yes;s1\nChess',
  );
  expect(importWrites(clubs, add).map(({ data }) => data)).toEqual([
    { name: 'Go', fee: 1200, founded: '2025-03-09', level: 'ug', isOpen: true, site: '', skill: 's1' },
    { name: 'Chess', fee: null, founded: null, level: null, isOpen: null, site: '', skill: null },
  ]);
});

test.each([
  ['Fee', '1,5', 'must be an amount'],
  ['Founded', '3/5/2026', 'must be a date'],
  ['Level', 'Staff', 'must be one of'],
  ['Open', 'maybe', 'must be one of'],
  ['Site', 'fix,example', 'must look like'],
  ['Skill', 's2', 'not the id of any record'],
])('refuses %s %j, and that line does not hide its correction', async (label, value, error) => {
  expect(await plan(`Name;${label}\nGo;${value}\nGo;`)).toMatchObject({
    invalid: [{ line: 2, errors: [expect.stringContaining(error)] }],
    add: [{ line: 3 }],
  });
});

test('refuses text that is longer than the form allows', async () => {
  expect((await plan(`Name\n${'a'.repeat(21)}`)).invalid[0].errors).toEqual([
    'Name must be at most 20 characters',
  ]);
});

test('a duplicate differs only in case, spacing, composition or how a value is written', async () => {
  const rows = [
    { name: 'First Aid', fee: 1200 },
    { name: 'Éclair', fee: null },
    { name: 'Hall 1', fee: 2 },
  ];
  const { add, duplicates } = await plan('Name;Fee\nFirst  Aid;1,200\ne\u0301clair;\nEclair;\nHall;12', rows);
  expect([duplicates, add].map((group) => group.map(({ line }) => line))).toEqual([
    [2, 3],
    [4, 5],
  ]);
});

test('a phone number is the same with its country code', async () => {
  const numbers = { uniqueBy: ['number'], createFields: [phone('number', 'Number')] };
  expect(
    (await plan('Number\n+91 90000 00042', [{ number: '9000000042' }], numbers)).duplicates,
  ).toHaveLength(1);
});

test('a phone number that a row or an earlier line has under another title is added with a warning', async () => {
  const numbers = {
    uniqueBy: ['title', 'number'],
    createFields: [text('title', 'Title'), phone('number', 'Number')],
  };
  const csv = 'Title,Number\nDesk,+91 90000 00042\nLab,100\nHall,1 00\nPool,\nGym,';
  const { add } = await plan(csv, [{ title: 'Gate', number: '9000000042' }], numbers);
  const repeated = ['This number is already in the list.'];
  expect(add.map(({ warnings }) => warnings)).toEqual([repeated, [], repeated, [], []]);
});

describe('universities', () => {
  const rows = [{ universityName: 'North Hill', campus: 'Main', emailDomain: 'north.example' }];
  const planOf = (...lines: string[]) =>
    plan(['University Name,Campus,Email Domain', ...lines].join('\n'), rows, universities);

  test('a domain is warned of when another university has it, but not another campus of the same', async () => {
    const { add } = await planOf(
      'North Hill,East,north.example',
      'Vale,Main,NORTH.example',
      'Dale,Main,dale.example',
      'Dale,East,dale.example',
      'Moor,Main,dale.example',
    );
    const owned = (name: string) => [`Email Domain already belongs to “${name}”.`];
    expect(add.map(({ warnings }) => warnings)).toEqual([[], owned('North Hill'), [], [], owned('Dale')]);
  });

  test('a name that differs only in spaces is warned of, and a duplicate says that this is why', async () => {
    const { add, duplicates } = await planOf(
      'NorthHill,East,north.example',
      'Old Vale,Main,vale.example',
      'Old  Vale,East,vale.example',
      'North  Hill,Main,north.example',
      'north hill,Main,north.example',
    );
    const spaced = (name: string) => [`University Name differs only in spaces from “${name}”.`];
    expect(add.map(({ warnings }) => warnings)).toEqual([spaced('North Hill'), [], spaced('Old Vale')]);
    expect(duplicates.map(({ notes }) => notes)).toEqual([spaced('North Hill'), undefined]);
  });

  test('a domain that the server would refuse is invalid', async () => {
    expect(await planOf('Vale,Main,x.e1')).toMatchObject({ add: [], invalid: [{ line: 2 }] });
  });
});

test('two numbers that end alike are no repeat, and one with no digits is warned of', async () => {
  const csv = 'Title,Sub Title,Phone Number\nGate,Day,112 / 0120 555 0300\nDesk,Day,ask the warden';
  const { add } = await plan(
    csv,
    [{ title: 'Gate', subTitle: 'Day', number: '100 / 0120 555 0300' }],
    securityNumbers,
  );
  expect(add.map(({ warnings }) => warnings)).toEqual([[], [expect.stringContaining('digit')]]);
});
