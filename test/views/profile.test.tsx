import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { COLLEGE_ADMIN, noNetwork, SUPER_ADMIN } from '../support/fakeApi.ts';
import { click, fill, openAt, user } from './open.ts';

async function edit(admin) {
  const skills = ['Chess', 'Éclair baking', 'Go'].map((name, index) => ({ _id: `k${index + 1}`, name }));
  const api = openAt('/dashboard/profile', { user: admin, rows: { skills } });
  await click('Edit');
  return api;
}

async function save(api) {
  await click('Save');
  await screen.findByText('Profile saved');
  const [{ body }, ...others] = api.writes();
  expect(others).toEqual([]);
  return { ...Object.fromEntries(body), 'skill[]': body.getAll('skill[]') };
}

test('saving keeps what changed elsewhere, drops a deleted skill, and still sends the whole profile', async () => {
  const api = await edit({ ...COLLEGE_ADMIN, bio: 'Old', skill: ['k1', 'deleted'] });
  await fill('Department', 'Law');
  api.user = { ...api.user, bio: 'From the phone', skill: ['k1', 'deleted', 'k3'] };
  expect(await save(api)).toEqual({
    firstName: 'Nora',
    lastName: 'Quill',
    department: 'Law',
    year: '',
    bio: 'From the phone',
    'skill[]': ['k1', 'k3'],
  });
});

test('an admin with no skills sends no empty one, and nothing is sent over a profile that cannot be read', async () => {
  const api = await edit(COLLEGE_ADMIN);
  api.on(/user\/me/, noNetwork, 1);
  await click('Save');
  expect(await screen.findByRole('alert')).toHaveTextContent('Nothing was saved');
  expect((await save(api))['skill[]']).toEqual([]);
});

test('Enter in the Skills box picks the skill that was typed, and does not save', async () => {
  const api = await edit(COLLEGE_ADMIN);
  await user.type(screen.getByLabelText('Skills'), 'juggling{Enter}');
  await user.clear(screen.getByRole('combobox'));
  await user.type(screen.getByRole('combobox'), 'eclair');
  await screen.findByRole('option', { name: 'Éclair baking' });
  await user.keyboard('{Enter}');
  expect((await save(api))['skill[]']).toEqual(['k2']);
});

test('a new skill that repeats one is warned of, and an IME’s Enter does not create it', async () => {
  const api = await edit(SUPER_ADMIN);
  await click('Create New Skill');
  await fill('New skill name', 'éclair  BAKING');
  await screen.findByText('“Éclair baking” already exists.');
  fireEvent.keyDown(screen.getByLabelText('New skill name'), { key: 'Enter', isComposing: true });
  expect((await save(api))['skill[]']).toEqual([]);
});
