import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { refusal, students, SUPER_ADMIN } from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, fill, openAt, SUPER, user } from './open.ts';

const STUDENTS = `${COLLEGE}/students`;
const expectAddress = (expected) => waitFor(() => expect(address()).toBe(expected));
const expectClosed = () => waitFor(() => expect(document.querySelector('[role=dialog]')).toBeNull());
const openSuper = (path, rows, prepare?) => openAt(`${SUPER}/${path}`, { user: SUPER_ADMIN, rows }, prepare);

describe('a record’s address', () => {
  test('opens from its row with no read, steps across pages, and Back leaves the list as it was', async () => {
    const api = openAt(`${STUDENTS}?search=Student`, { rows: { students: students(11) } });
    const tick = await screen.findByLabelText('Select Student 002');
    await user.click(tick);
    await user.click(screen.getByText('Student 009'));
    await dialog('Student 009');
    expect(address()).toBe(`${STUDENTS}/s9/show?search=Student`);
    await user.keyboard('j');
    await dialog('Student 010');
    history.back();
    await expectClosed();
    expect([address(), tick.isConnected, tick.checked]).toEqual([`${STUDENTS}?search=Student`, true, true]);

    history.forward();
    await click('Next student', 'button', await dialog('Student 010'));
    const last = await dialog('Student 011');
    expect(last.getByText('11 of 11')).toBeVisible();
    expect(last.getByLabelText('Next student')).toHaveAttribute('aria-disabled', 'true');
    await user.keyboard('{Escape}');
    await expectAddress(`${STUDENTS}?search=Student&page=2`);
    expect(api.calls.filter(({ query }) => Number(query.limit) > 10)).toEqual([]);
  });

  test('can be pasted, wherever the record lies, and a cancelled delete returns to it', async () => {
    const api = openAt(`${STUDENTS}/s45/show`, { rows: { students: students(45, { status: 'Approved' }) } });
    const drawer = await dialog('Student 045');
    expect(drawer.getByText('Approved')).toBeVisible();
    for (const absent of ['Approve', 'Year', 'Bio']) expect(drawer.queryByText(absent)).toBeNull();
    expect(drawer.getByText('See their posts')).toHaveAttribute('href', `${COLLEGE}/people/s45`);

    await user.click(drawer.getByText('Delete'));
    const question = await dialog('Are you sure?');
    question.getByText(/loses their account/);
    await user.click(question.getByText('Cancel'));
    await user.click((await dialog('Student 045')).getByText('Delete'));
    await user.click((await dialog('Are you sure?')).getByText('Delete'));
    await expectAddress(STUDENTS);
    expect(api.writes()).toMatchObject([{ method: 'DELETE', path: '/collegeAdmin/delete-user/s45' }]);
  });

  test('that was pasted has neighbours too', async () => {
    openAt(`${STUDENTS}/s31/show`, { rows: { students: students(45) } });
    await dialog('Student 031');
    await user.keyboard('k');
    await (await dialog('Student 030')).findByText('30 of 45');
    expect(address()).toBe(`${STUDENTS}/s30/show?page=3`);
  });

  test.each([
    ['students/gone/show', 'This student was not found.'],
    ['security-numbers/gone', 'This security number was not found.'],
    ['students/s1', "Sorry we couldn't find this page."],
    ['students/create', "Sorry we couldn't find this page."],
    ['security-numbers/n1/other', "Sorry we couldn't find this page."],
  ])('%s says: %s', async (path, words) => {
    openAt(`${COLLEGE}/${path}`, { rows: { students: students(1) } });
    expect(await screen.findByText(words, { exact: false })).toBeVisible();
  });

  test('is not called missing when it could not be read', async () => {
    let mend;
    openAt(`${STUDENTS}/s12/show`, { rows: { students: students(12) } }, (api) => {
      mend = api.on(/get-all-students.*limit=\d{3}/, refusal(500, 'Broken'));
    });
    const drawer = await dialog('Student');
    await drawer.findByText('Could not load the student.');
    mend();
    await user.click(drawer.getByText('Retry'));
    await dialog('Student 012');
  });
});

test('the drawer counts related rows, and lays text out in its own direction', async () => {
  const replies = [{ replyText: 'مرحبا', createdBy: { firstName: 'Ira', email: 'ira@north.example' } }];
  openAt(`${COLLEGE}/forums/f1/show`, {
    rows: { forums: [{ _id: 'f1', title: 'Hello', content: 'שלום', replies }] },
  });
  const drawer = await dialog('Hello');
  await drawer.findByRole('heading', { name: 'Replies 1' });
  for (const words of ['שלום', 'مرحبا']) expect(drawer.getByText(words)).toHaveAttribute('dir', 'auto');
  expect(drawer.getByText('Ira')).toHaveAttribute('href', `${COLLEGE}/people/ira%40north.example`);
});

describe('a university', () => {
  const universities = () => [
    { _id: 'u1', universityName: 'North', emailDomain: 'north.example', campus: 'Main' },
    { _id: 'u2', universityName: 'North', emailDomain: 'hill.north.example', campus: 'Hill' },
  ];

  test('has a page that leads back to the same search, and a form that warns of a split', async () => {
    openSuper('universities?search=Main', { universities: universities() });
    await user.click(await screen.findByText('North', { selector: 'td *' }));
    await click('Back to the list', 'link');
    await user.click(await screen.findByLabelText('Edit: North (Main)'));
    expect(address()).toBe(`${SUPER}/universities/u1/edit?search=Main`);
    await user.type(await (await dialog('Update University')).findByLabelText('University Name'), 'ern');
    await screen.findByText(/splits the university.*rename Hill too/);
  });

  test('is not deleted without a warning, even when its accounts cannot be counted', async () => {
    openSuper('universities', { universities: universities() }, (api) =>
      api.on(/superadmin\/u1/, refusal(500)),
    );
    await user.click(await screen.findByLabelText('Delete: North (Main)'));
    const question = await dialog('Are you sure?');
    await question.findByText('Could not load what this university has.');
    expect(question.getByText('Its accounts, and all their posts, may be deleted with it.')).toBeVisible();
  });
});

test('rejecting a campus’s last approved admin is asked about, singly or in bulk', async () => {
  const admin = (firstName, _id) => ({
    _id: firstName,
    firstName,
    status: 'approved',
    university: { _id, universityName: _id },
  });
  const api = openSuper('college-admins/Al/show', {
    'college-admins': [admin('Al', 'North'), admin('Bo', 'South'), admin('Cy', 'South')],
  });
  await user.click((await dialog('Al')).getByText('Reject'));
  const question = await dialog('Are you sure?');
  question.getByText(/last approved admin of North\./);
  expect(api.writes()).toEqual([]);
  await user.click(question.getByText('Reject'));
  await screen.findByText('Saved by the server');
  await user.keyboard('{Escape}');
  await expectClosed();

  await user.click(screen.getByLabelText('Select this page'));
  await click('Reject', 'button', within(await screen.findByRole('toolbar')));
  await user.click(await screen.findByLabelText('Also reject the 2 already decided'));
  await screen.findByText(/last approved admin of South\./);
});

describe('a form', () => {
  const numbers = () => ({
    'security-numbers': [
      { _id: 'n1', title: 'Gate', subTitle: 'Day', number: '100' },
      { _id: 'n2', title: 'Desk', subTitle: 'Night', number: '+91 90000-00042' },
    ],
  });

  test('saves only what was changed, and goes over a colleague’s change only when told to', async () => {
    const api = openAt(`${COLLEGE}/security-numbers/n1`, { rows: numbers() });
    await fill('Title', 'Main gate');
    Object.assign(api.rows['security-numbers'][0], { title: 'Old gate', number: '112' });
    await click('Update');
    await screen.findByText(/^Not saved/);
    expect(api.writes()).toEqual([]);
    await fill('Title', 'North gate');
    await click('Save anyway');
    await expectAddress(`${COLLEGE}/security-numbers`);
    const path = endpoints['security-numbers'].update.path.replace('{id}', 'n1');
    expect(api.writes()).toMatchObject([
      { path, body: { title: 'North gate', subTitle: 'Day', number: '112' } },
    ]);
  });

  test('brings up the keypad for a phone number, and warns of one that is there', async () => {
    openAt(`${COLLEGE}/security-numbers/create`, { rows: numbers() });
    const input = await (await dialog('Add Security Number')).findByLabelText('Phone Number');
    await user.click(input);
    await user.paste('09000000042');
    await screen.findByText('This number is already in the list.');
    expect(input).toHaveAttribute('type', 'tel');
  });

  test('warns of a name that differs only in spacing or case, and reports a refused skill in a toast', async () => {
    const skills = ['First Aid', 'Éclair'].map((name) => ({ _id: name, name }));
    openSuper('skills/create', { skills }, (api) => api.on(/^POST/, refusal(409, 'Taken')));
    for (const [typed, stored] of [
      ['First  Aid', 'First Aid'],
      ['éclair', 'Éclair'],
    ]) {
      await fill('Skill Name', typed);
      await screen.findByText(`This skill already exists: ${stored}`);
    }
    await fill('Skill Name', 'Eclair');
    expect(screen.queryByText(/already exists/)).toBeNull();
    await click('Add');
    expect((await screen.findByText('Taken')).closest('[data-toasts]')).not.toBeNull();
  });
});
