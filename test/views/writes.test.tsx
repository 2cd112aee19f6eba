import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import {
  COLLEGE_ADMIN,
  gate,
  json,
  noNetwork,
  refusal,
  students,
  SUPER_ADMIN,
  times,
} from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, fill, openAt, rowOf, SUPER, user } from './open.ts';

const thing = {
  _id: 'x',
  firstName: 'Thing',
  title: 'Thing',
  name: 'Thing',
  itemName: 'Thing',
  universityName: 'Thing',
  destination: 'Thing',
};
const openThing = (base, name) =>
  openAt(`${base}/${name}`, {
    user: base === SUPER ? SUPER_ADMIN : COLLEGE_ADMIN,
    rows: { [name]: [{ ...thing }] },
  });

async function confirmDelete(name) {
  await user.click(await screen.findByLabelText(`Delete: ${name}`));
  const confirmation = await dialog('Are you sure?');
  const button = confirmation.getByRole('button', { name: 'Delete' });
  await waitFor(() => expect(button).toBeEnabled());
  const words = screen.getByRole('dialog').textContent;
  await user.click(button);
  return words;
}

test.each([
  [SUPER, 'universities', 'university', 'University deleted', 'Failed to delete university'],
  [SUPER, 'skills', 'skill', 'Skill deleted', 'Failed to delete skill'],
  [COLLEGE, 'students', 'student', 'User deleted', 'Error deleting student'],
  [COLLEGE, 'forums', 'forum', 'Forum deleted', 'Error deleting forum'],
  [COLLEGE, 'rides', 'ride', 'Ride deleted.', 'Failed to delete ride'],
  [COLLEGE, 'marketplace', 'item', 'Item deleted', 'Failed to delete item'],
  [COLLEGE, 'lost&found', 'item', 'Item deleted', 'Failed to delete item'],
  [COLLEGE, 'alumni-posts', 'post', 'Post deleted', 'Error deleting post'],
  [
    COLLEGE,
    'security-numbers',
    'security number',
    'Security number deleted',
    'Failed to delete security number',
  ],
])('deleting on %s/%s', async (base, name, noun, success, fallback) => {
  openThing(base, name).on(/^DELETE/, refusal(500), 1);
  expect(await confirmDelete('Thing')).toContain(`This will delete the ${noun} permanently!Thing`);
  await screen.findByText(fallback);
  await confirmDelete('Thing');
  await screen.findByText(success);
  await screen.findByText(/^No .* found$/);
});

test.each([
  [SUPER, 'college-admins', 'Saved by the server', 'Failed to update status'],
  [COLLEGE, 'students', 'Status updated', 'Failed to update status'],
  [COLLEGE, 'alumni', 'Status updated', 'Failed to update status'],
  [COLLEGE, 'events', 'Status updated', 'Error updating status'],
])('changing a status on %s/%s', async (base, name, success, fallback) => {
  openThing(base, name).on(/^PUT/, refusal(500), 1);
  await user.selectOptions(await screen.findByLabelText('Change status: Thing'), 'Approve');
  await screen.findByText(fallback);
  expect((await rowOf('Thing')).getByText('Pending')).toBeVisible();
  await user.selectOptions(screen.getByLabelText('Change status: Thing'), 'Approve');
  await screen.findByText(success);
  await (await rowOf('Thing')).findByText('Approved');
});

test('two changes to one row reach the server in the order asked', async () => {
  const api = openThing(COLLEGE, 'events');
  const slow = gate();
  api.on(/^PUT/, slow.hold, 1);
  await user.selectOptions(await screen.findByLabelText('Change status: Thing'), 'Approve');
  await user.selectOptions(screen.getByLabelText('Change status: Thing'), 'Reject');
  slow.open();
  await (await rowOf('Thing')).findByText('Rejected');
  expect(api.rows.events[0].status).toBe('rejected');
});

test('a write whose reply is lost is called unknown, is not repeated, and the list is reloaded', async () => {
  const api = openThing(COLLEGE, 'forums');
  api.on(/^DELETE/, (_call, next) => (next(), noNetwork()));
  await confirmDelete('Thing');
  expect(await screen.findByRole('alert')).toHaveTextContent('The outcome is unknown');
  await screen.findByText('No forums found');
  expect([api.writes().length, screen.queryByText('Forum deleted')]).toEqual([1, null]);
});

test('deleting the last row of the last page shows the page before, with the same filters', async () => {
  openAt(`${COLLEGE}/students?status=pending&page=3`, { rows: { students: students(21) } });
  await confirmDelete('Student 021');
  await screen.findByText('Showing 11 to 20 of 20 students');
  expect(address()).toBe(`${COLLEGE}/students?status=pending&page=2`);
});

test('a deleted university’s admins leave the sidebar’s count', async () => {
  const rows = { universities: [{ ...thing }], 'college-admins': students(2) };
  const api = openAt(`${SUPER}/universities`, { user: SUPER_ADMIN, rows });
  api.on(/^DELETE/, (_call, next) => (rows['college-admins'].pop(), next()));
  const link = await screen.findByRole('link', { name: 'College Admins' });
  await waitFor(() => expect(link).toHaveAccessibleDescription('2 pending'));
  await confirmDelete('Thing');
  await waitFor(() => expect(link).toHaveAccessibleDescription('1 pending'));
});

test.each([
  [COLLEGE, 'students', 'Their posts and replies may be deleted too'],
  [SUPER, 'skills', 'loses it from their profile'],
])('a delete on %s/%s says what else it affects', async (base, name, words) => {
  openThing(base, name);
  expect(await confirmDelete('Thing')).toContain(words);
});

test('deleting a university says what it has', async () => {
  const stats = { totalStudents: 120, totalAlumni: 1, totalCollegeAdmins: 3 };
  openAt(`${SUPER}/universities`, { user: SUPER_ADMIN, rows: { universities: [thing] }, stats });
  expect(await confirmDelete('Thing')).toContain('It has 120 students, 1 alumnus and 3 admins.');
});

describe('a form', () => {
  test.each([
    [
      SUPER,
      'universities',
      'Add University',
      'Add University',
      ['University name is required', 'Email domain is required', 'Campus is required'],
    ],
    [SUPER, 'skills', 'Add Skill', 'Add New Skill', ['Skill name is required']],
    [
      COLLEGE,
      'security-numbers',
      'Add Number',
      'Add Security Number',
      ['Title is required', 'Sub title is required', 'Phone number is required'],
    ],
  ])('on %s/%s takes no blanks', async (base, name, button, title, messages) => {
    const api = openThing(base, name);
    await click(button);
    const form = await dialog(title);
    await user.type(form.getAllByRole('textbox')[0], '  {Enter}');
    for (const message of messages) await form.findByText(message);
    expect(api.writes()).toEqual([]);
  });

  test('is sent once, however often it is submitted, and the new row comes into view', async () => {
    const skills = times(25, (n) => ({ _id: n, name: `Skill ${n}` }));
    const slow = gate();
    const api = openAt(`${SUPER}/skills?search=Skill`, { user: SUPER_ADMIN, rows: { skills } }, (api) =>
      api.on(/^POST/, slow.hold),
    );
    await click('Add Skill');
    await fill('Skill Name', ' 100% Zig ');
    const add = screen.getByRole('button', { name: 'Add' });
    fireEvent.click(add);
    fireEvent.click(add);
    expect(await screen.findByText('Adding...')).toBeDisabled();
    slow.open();
    await screen.findByText('Saved by the server');
    await rowOf('100% Zig');
    expect(api.writes().map(({ body }) => body)).toEqual([{ name: '100% Zig' }]);
  });

  test('that is refused keeps its values, and neither a stray click nor Escape loses them', async () => {
    vi.spyOn(window, 'confirm').mockReturnValue(false);
    const api = openThing(SUPER, 'universities');
    api.on(/^PUT/, refusal(409, 'That name is taken'), 1);
    await click('Edit: Thing');
    await fill('University Name', 'North');
    await click('Update');
    const form = await dialog('Update University');
    expect(await form.findByRole('alert')).toHaveTextContent('That name is taken');
    await user.click(screen.getByRole('dialog').parentElement);
    await user.type(form.getByLabelText('University Name'), '{Escape}');
    expect(form.getByLabelText('University Name')).toHaveValue('North');
    await click('Update');
    await rowOf('North');
    expect(api.writes().at(-1).body).toEqual({ universityName: 'North' });
  });
});

describe('the profile', () => {
  const skills = () => [{ _id: 'k1', name: 'Chess' }];

  test('needs a name, is reset by Cancel, and shows a saved change in the top bar', async () => {
    const api = openAt('/dashboard/profile', {
      user: { ...COLLEGE_ADMIN, bio: 'Old', skill: ['k1'] },
      rows: { skills: skills() },
    });
    // The fake API refuses the empty `skill[]` that clears the last skill, as Mongoose does. Others take it.
    api.on(/update-profile/, ({ body }) => json({ user: { ...api.user, ...Object.fromEntries(body) } }));
    await screen.findByText('Chess');
    await click('Edit');
    expect(screen.getByLabelText('Email')).toHaveAttribute('readonly');
    expect(screen.queryByText('Create New Skill')).toBeNull();
    await fill('First Name', '');
    await click('Save');
    await screen.findByText('First Name is required');
    await click('Cancel');
    await click('Edit');
    expect(screen.getByLabelText('First Name')).toHaveValue('Nora');

    await fill('Last Name', 'Reed');
    await fill('Bio', '');
    // Unlike Mongoose, this platform takes an empty id for no skills.
    api.on(/update-profile/, () => json({ user: (api.user = { ...COLLEGE_ADMIN, lastName: 'Reed' }) }));
    await user.click(screen.getByText('Remove Chess').parentElement);
    await click('Save');
    await screen.findByRole('button', { name: 'Nora Reed' });
    const sent = api.writes()[0].body;
    expect([sent.get('bio'), sent.getAll('skill[]'), sent.has('email')]).toEqual(['', [''], false]);
  });

  test('lets a superAdmin create a skill, which is then selected', async () => {
    const api = openAt('/dashboard/profile', { user: SUPER_ADMIN, rows: { skills: skills() } });
    await click('Edit');
    await click('Create New Skill');
    await user.type(screen.getByLabelText('New skill name'), ' {Enter}');
    await screen.findByText('Please enter a skill name');
    expect(screen.getByText('Add')).toBeDisabled();
    await user.type(screen.getByLabelText('New skill name'), 'Go{Enter}');
    await screen.findByText('Remove Go');
    expect(await screen.findByRole('button', { name: 'Create New Skill' })).toHaveFocus();
    await user.click(screen.getByLabelText('Skills'));
    await click('Chess', 'option');
    await click('Save');
    await screen.findByText('Profile saved');
    expect(api.writes().at(-1).body.getAll('skill[]')).toEqual([api.rows.skills[1]._id, 'k1']);
  });
});
