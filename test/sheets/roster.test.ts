import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOfEntry, groupSignUps, readRoster } from '../../src/features/sheets/compare/roster.ts';
import { readCsv, refusal } from './files.ts';

async function match(csv: string, signUps: { email: string; status: string }[] = [], column?: string) {
  const roster = readRoster([{ name: 'list.csv', lines: await readCsv(csv) }], signUps, { column });
  return { ...roster, ...groupSignUps(roster, signUps) };
}
const columnsOf = async (csv: string) => (await match(csv)).emailColumns;
const emailsOf = (entries: { email: string }[]) => entries.map(({ email }) => email);
const numbersOf = (lines: { line: { number: number } }[]) => lines.map(({ line }) => line.number);

test('prefers the column that people signed up with', async () => {
  const zoe = { email: 'Zoe@hill.example', status: 'pending' };
  const csv = 'Personal email,College email\nzoe@mail.example,zoe@hill.example\nli@mail.example,';
  expect((await match(csv, [zoe])).onRoster).toEqual([zoe]);
});

test('sorts sign-ups and lines into groups', async () => {
  const zoe = { email: ' Zoe@hill.example', status: 'pending' };
  const tagged = { email: 'zoe+2@hill.example', status: 'pending' };
  const omar = { email: 'omar@hill.example', status: 'rejected' };
  const absent = { email: 'absent@hill.example', status: 'approved' };
  const csv = [
    'Name,Email',
    'Ida,no email',
    'Zoë, ZOE@Hill.example\u00A0',
    'Omar,omar@hill.example',
    'Li,li@hill.example',
    'Li,LI@hill.example',
    'Ben,',
  ].join('\n');

  expect(await match(csv, [zoe, tagged, omar, absent])).toMatchObject({
    onRoster: [zoe],
    notOnRoster: [tagged],
    decided: [omar],
    signedUp: [{ line: { number: 3 } }, { line: { number: 4 } }],
    notSignedUp: [{ line: { number: 5 }, email: 'li@hill.example' }],
    repeats: [{ line: { number: 6 }, first: { line: { number: 5 } } }],
    unusable: [{ line: { number: 2 } }, { line: { number: 7 } }],
  });
});

test.each([0, 1, 30, 40])('a line that awaits an email, after %i students, is no header', async (at) => {
  const students = Array.from({ length: 40 }, (_, n) => `${1000 + n},Student,Law,s${n}@hill.example,`);
  students.splice(at, 0, '1030,Ned Rao,Law,N/A,Awaiting email ID');
  const roster = await match(['Roll No,Name,Programme,Email ID (Official),Remarks', ...students].join('\n'));
  expect(roster.emailColumns).toEqual(['Email ID (Official)']);
  expect(roster.notSignedUp).toHaveLength(40);
  expect(numbersOf(roster.unusable)).toEqual([at + 2]);
});

test('a title that gives an address is reported, and is not on the roster', async () => {
  const roster = await match('From,office@hill.example\nNo,Email,Name\n1,a@hill.example,A');
  expect([emailsOf(roster.notSignedUp), numbersOf(roster.unusable)]).toEqual([['a@hill.example'], [1]]);
});

test('a parent’s address does not stand in for a student’s in a later section', async () => {
  const roster = await match('Name,Email\nAna,a@hill.example\nName,Parent email\nBen,p@mail.example');
  expect([emailsOf(roster.notSignedUp), numbersOf(roster.unusable)]).toEqual([['a@hill.example'], [4]]);
});

test('those not signed up keep their other columns, from every section', async () => {
  const roster = await match('Name,Email\nAna,A@hill.example\nHall,Email ID,Name\nEast,b@hill.example,Ben');
  expect([roster.columns, ...roster.notSignedUp.map((entry) => cellsOfEntry(roster, entry))]).toEqual([
    ['Name', 'Email', 'Hall'],
    ['Ana', 'a@hill.example', ''],
    ['Ben', 'b@hill.example', 'East'],
  ]);
});

test('every line with an address is in exactly one group, whatever is around it', async () => {
  const words = [
    '',
    'Name',
    'Email',
    'Email ID',
    'Parent email',
    'no email',
    '12',
    'Withdrawn',
    'Year 2',
    'Ask x@hill.example',
  ];
  const address = fc.nat(9).map((n) => `s${n}@hill.example`);
  const line = fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...words), address), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (cells) => {
      const lines = [...cells.map((row) => row.join()), 'last@hill.example'];
      const { signedUp, notSignedUp, repeats, leftOut, unusable } = await match(lines.join('\n'), [
        { email: 's1@hill.example', status: 'pending' },
      ]);
      const grouped = numbersOf([signedUp, notSignedUp, repeats, leftOut, unusable].flat());
      const hasAddress = (number: number) => lines[number - 1]!.includes('@');
      expect(grouped.filter(hasAddress).sort((a, b) => a - b)).toEqual(
        lines.map((_, at) => at + 1).filter(hasAddress),
      );
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('invisible characters are dropped from the file’s addresses, but not from a lookalike sign-up', async () => {
  const [zoe, lookalike] = ['zoe@hill.example', 'z\u200Boe@hill.example'].map((email) => ({
    email,
    status: 'pending',
  }));
  expect(await match('Email\nzo\u200Be@hi\u00ADll.exam\uFEFFple', [zoe!, lookalike!])).toMatchObject({
    onRoster: [zoe],
    notOnRoster: [lookalike],
  });
});

test('hidden rows are on the roster only when asked for', async () => {
  const [header, ana, ben] = await readCsv('Email\na@hill.example\nb@hill.example');
  const sheet = { name: 'Students', lines: [header!, { ...ana!, isHidden: true }, ben!] };
  const listed = (includesHidden: boolean) =>
    emailsOf(readRoster([sheet], [], { includesHidden }).notSignedUp);
  expect([listed(false), listed(true)]).toEqual([['b@hill.example'], ['a@hill.example', 'b@hill.example']]);
});

test.each([
  ['Roll No,Student Name,Institute ID', 'CS01,Tom Late,Awaiting email ID', 'CS02,Ana,', 'ME03,Ben,'],
  ['Matricule,Nom,Identifiant', 'CS01,Tom Late,email en attente', 'CS02,Ana,', 'ME03,Ben,'],
  ['Nom,Identifiant', 'Tom Late,Email not issued', 'Ana,', 'Ben,'],
  ['Student Name,Institute ID', 'Tom Late,ask IT for email', 'Ana,', 'Ben,'],
])('under %j, the line %j is a student’s', async (header, tom, ana, ben) => {
  const roster = await match([header, tom, `${ana}a@hill.example`, `${ben}b@hill.example`].join('\n'));
  expect(roster.columns).toEqual(header.split(','));
  expect([numbersOf(roster.unusable), numbersOf(roster.notSignedUp)]).toEqual([[2], [3, 4]]);
});

test.each([
  ['Class Rep', 'Email'],
  ['Contact', 'Institute ID'],
  ['Buddy email', 'Login'],
])('one address repeated under %j does not win over %j', async (shared, own) => {
  const rep = { email: 'rep@hill.example', status: 'pending' };
  const rows = ['a', 'b', 'c'].map((name) => `${name},${rep.email},${name}@hill.example`);
  const roster = await match([`Name,${shared},${own}`, ...rows].join('\n'), [rep]);
  expect([roster.emailColumns, roster.onRoster, roster.notSignedUp.length]).toEqual([[own, shared], [], 3]);
});

test.each([
  ['no header', 'a@hill.example\nb@hill.example'],
  ['a title and one column', 'Email list\nE-mail\na@hill.example\nb@hill.example'],
  ['a title and no header', 'First years\na@hill.example,Ana\nb@hill.example,Ben'],
  ['another language', 'Curso 2025\nNombre;Correo\nAna;a@hill.example\nBen;b@hill.example'],
  [
    'a second, wider section',
    'Name,Email\nAna,a@hill.example\nNo,Name,Hall,Email\n2,Ben,East,b@hill.example',
  ],
  [
    'sections that differ in every heading',
    'Nombre,Correo\nAna,a@hill.example\nMail (college),Student\nb@hill.example,Ben',
  ],
  ['a header on every page', 'Nombre;Correo\nAna;a@hill.example\nNombre;Correo\nBen;b@hill.example'],
  ['links', 'Email\nmailto:a@hill.example?subject=Hi\n<MAILTO:b@hill.example>'],
  ['a list from a mail program', 'Roy, Ana <a@hill.example>\nBen <b@hill.example>'],
  ['a semicolon after each address', 'Roy, Ana <a@hill.example>;\nb@hill.example;'],
])('reads a roster with %s', async (_, csv) => {
  const { notSignedUp, unusable } = await match(csv);
  expect(notSignedUp.map(({ email }) => email)).toEqual(['a@hill.example', 'b@hill.example']);
  expect(unusable).toEqual([]);
});

test.each(['b@hill', 'b c@hill.example', 'b@hill..example', 'b@hill.example c@hill.example'])(
  'does not guess what %j means',
  async (text) => {
    expect((await match(`Email\n${text}\na@hill.example`)).unusable).toMatchObject([
      { line: { number: 2, cells: [text] } },
    ]);
  },
);

test('without a header, no student is taken for one', async () => {
  const { notSignedUp, unusable } = await match('Ida,\nAna,a@hill.example\nBen,no email\nLi,l@hill.example');
  expect(notSignedUp.map(({ line }) => line.number)).toEqual([2, 4]);
  expect(numbersOf(unusable)).toEqual([1, 3]);
});

test("offers the fullest column of students' addresses first", async () => {
  const csv =
    'Parent email,Email,Email,\np@x.example,,a@x.example,\nq@x.example,c@x.example,b@x.example,d@x.example';
  expect(await columnsOf(csv)).toEqual(['Email (column C)', 'Email (column B)', 'Column D', 'Parent email']);
  expect(emailsOf((await match(csv, [], 'Column D')).notSignedUp)).toEqual(['d@x.example']);
});

test.each([
  ['Name,Roll\nAna,1', 'no column of email addresses'],
  ['Name,Email\nAna,', 'no column of email addresses'],
  ['Name,Email\n', 'no rows'],
])('refuses %j', async (csv, message) => {
  await expect(columnsOf(csv)).rejects.toMatchObject(refusal(message));
});
