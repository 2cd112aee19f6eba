import { expect, test } from 'vitest';
import { findEmailColumns, matchRoster } from '../../src/features/sheets/core/roster.ts';
import { readCsv, refusal } from './files.ts';

const columnsOf = async (csv: string) => findEmailColumns(await readCsv(csv), []);

async function match(csv: string, signUps: { email: string; status: string }[] = []) {
  const lines = await readCsv(csv);
  return matchRoster(lines, findEmailColumns(lines, signUps)[0]!, signUps);
}

test('prefers the column that people signed up with', async () => {
  const zoe = { email: 'Zoe@hill.example', status: 'pending' };
  const csv = 'Personal email,College email\nzoe@mail.example,zoe@hill.example\nli@mail.example,';
  expect((await match(csv, [zoe])).onRoster).toEqual([zoe]);
});

test('sorts sign-ups and lines into five groups', async () => {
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

  expect(await match(csv, [zoe, tagged, omar, absent])).toEqual({
    onRoster: [zoe],
    notOnRoster: [tagged],
    decided: [omar],
    notSignedUp: [{ line: 5, email: 'li@hill.example' }],
    unusable: [
      { line: 2, text: 'Ida, no email' },
      { line: 7, text: 'Ben' },
    ],
  });
});

test.each([
  ['no header', 'a@hill.example\nb@hill.example'],
  ['a title and one column', 'Email list\nE-mail\na@hill.example\nb@hill.example'],
  ['a title and no header', 'First years\na@hill.example,Ana\nb@hill.example,Ben'],
  ['another language', 'Curso 2025\nNombre;Correo\nAna;a@hill.example\nBen;b@hill.example'],
  [
    'an address in a title',
    'From,office@hill.example\nNo,Email,Name\n1,a@hill.example,A\n2,b@hill.example,B',
  ],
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
    expect((await match(`Email\n${text}\na@hill.example`)).unusable).toEqual([{ line: 2, text }]);
  },
);

test('without a header, no student is taken for one', async () => {
  const { notSignedUp, unusable } = await match('Ida,\nAna,a@hill.example\nBen,no email\nLi,l@hill.example');
  expect(notSignedUp.map(({ line }) => line)).toEqual([2, 4]);
  expect(unusable.map(({ line }) => line)).toEqual([1, 3]);
});

test("offers the fullest column of students' addresses first", async () => {
  const csv =
    'Parent email,Email,Email,\np@x.example,,a@x.example,\nq@x.example,c@x.example,b@x.example,d@x.example';
  expect(await columnsOf(csv)).toEqual([
    { index: 2, label: 'Email (column C)' },
    { index: 1, label: 'Email (column B)' },
    { index: 3, label: 'Column D' },
    { index: 0, label: 'Parent email' },
  ]);
});

test.each([
  ['Name,Roll\nAna,1', 'no column of email addresses'],
  ['Name,Email\nAna,', 'no column of email addresses'],
  ['Name,Email\n', 'no rows'],
])('refuses %j', async (csv, message) => {
  await expect(columnsOf(csv)).rejects.toMatchObject(refusal(message));
});
