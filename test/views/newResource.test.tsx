import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import makeFetchCookie from 'fetch-cookie';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { useListContext } from 'ra-core';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { person } from '../../src/dataProvider/records.ts';
import * as read from '../../src/dataProvider/values.ts';
import { author, quantity, select, status, statusFilter, text } from '../../src/fields/index.ts';
import { defineResource } from '../../src/resources/declaration.ts';
import { resources } from '../../src/resources/index.ts';
import { COLLEGE_ADMIN, createFakeApi, students } from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';
import { expectLogged } from '../support/strictConsole.ts';
import { address, click, COLLEGE, dialog, fill, openAt, reopen, rowOf, signIn, user } from './open.ts';

/** The page's third step. */
function register(declaration) {
  resources.push(declaration);
  return () => void resources.pop();
}

/** Runs a block of the page as if it were a file in `folder`. */
async function runAsIfIn(folder, code) {
  const scratch = mkdtempSync(resolve('test/views/.page-'));
  const file = join(scratch, 'block.tsx');
  writeFileSync(
    file,
    code.replace(/from '(\.[^']+)'/g, (_all, path) => `from ${JSON.stringify(resolve(folder, path))}`),
  );
  return import(/* @vite-ignore */ file).finally(() => rmSync(scratch, { recursive: true }));
}

describe('the code of docs/adding-a-resource.md', () => {
  beforeAll(async () => {
    const page = readFileSync('docs/adding-a-resource.md', 'utf8');
    const blocks = [...page.matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => code);
    expect(blocks).toHaveLength(2);
    const imports = readFileSync('src/dataProvider/endpoints.ts', 'utf8')
      .match(/^import [^;]+;/gm)
      .join('\n');
    Object.assign(
      endpoints,
      (await runAsIfIn('src/dataProvider', `${imports} export default {${blocks[0]}}`)).default,
    );
    return register((await runAsIfIn('src/resources/entities', blocks[1])).clubs);
  });

  const chess = { name: 'Chess', category: 'Games', members: 12, foundedOn: '2020-02-01', isOpen: true };
  const rows = () => ({
    students: students(3),
    clubs: [
      { _id: 'c1', ...chess, president: 's2' },
      { _id: 'c2', name: 'Choir', category: 'Music' },
    ],
  });

  test('gives a list with a filter, a reference and a stock component, and a drawer', async () => {
    openAt(`${COLLEGE}/clubs`, { rows: rows() });
    expect((await rowOf('Choir')).getByText('Music')).toHaveClass('MuiChip-label');
    await click(/^Filters/);
    await screen.findByText('Games', { selector: 'option' });
    await user.selectOptions(screen.getByRole('combobox', { name: 'Category' }), 'Games');
    await screen.findByText('Showing 1 to 1 of 1 clubs');
    await user.click(screen.getByText('Chess'));
    const drawer = await dialog('Chess');
    expect(address()).toBe(`${COLLEGE}/clubs/c1/show?category=Games`);
    expect(drawer.getByText('Games')).toHaveClass('MuiChip-label');
    await click('Student 002', 'link', drawer);
    await dialog('Student 002');
  });

  test('gives forms with an input of each kind, which may be left blank', async () => {
    const api = openAt(`${COLLEGE}/clubs/create`, { rows: rows() });
    const form = await dialog('Add Club');
    await user.type(await form.findByLabelText('Members'), '501{Enter}');
    await form.findByText('Name is required');
    await form.findByText('Members must be at most 500');
    fireEvent.change(form.getByLabelText('Name'), { target: { value: 'Judo' } });
    fireEvent.change(form.getByLabelText('Members'), { target: { value: '40' } });
    fireEvent.change(form.getByLabelText('Founded'), { target: { value: '2026-03-25' } });
    for (const [input, option] of [
      [/^Open to All/, 'No'],
      [/^President/, 'Student 003'],
    ]) {
      await click(input, 'combobox', form);
      await click(option, 'option');
    }
    await user.click(form.getByText('Add'));
    await (await rowOf('Judo')).findByText('Student 003');

    await user.click(screen.getByLabelText('Edit: Chess'));
    const edit = await dialog('Update Club');
    expect(edit.getByLabelText('Founded')).toHaveAttribute('readonly');
    await user.clear(edit.getByLabelText('Members'));
    await user.click(edit.getByText('Update'));
    await waitFor(() => expect(api.writes()).toHaveLength(2));
    expect(api.writes().map(({ body }) => body)).toEqual([
      { name: 'Judo', category: null, members: 40, foundedOn: '2026-03-25', isOpen: false, president: 's3' },
      { name: 'Chess', category: 'Games', members: null, isOpen: true, president: 's2' },
    ]);
  });

  test('gives a row action, which is checked first and offered only where it applies', async () => {
    const api = openAt(`${COLLEGE}/clubs`, { rows: rows() });
    await rowOf('Choir');
    api.rows.clubs[1].name = 'Chorus';
    await click('Archive: Choir');
    await screen.findByText(/changed its name to “Chorus”/i);
    expect(api.writes()).toEqual([]);

    await click('Chess', 'link');
    await click('Archive', 'button', await dialog('Chess'));
    await screen.findByText('Club archived');
    expect(api.writes()).toMatchObject([
      { method: 'PUT', path: '/club/archive-club/c1', body: { isArchived: true } },
    ]);
    await screen.findByRole('button', { name: 'Archive: Chorus' });
    expect(screen.queryByLabelText('Archive: Chess')).toBeNull();
  });

  test('with the journal, has its edit and its action in History, and its rows in What is new', async () => {
    const createdBy = { _id: 's1', firstName: 'Student', lastName: '001' };
    const club = { _id: 'c1', ...chess, members: 40, createdBy, createdAt: new Date().toISOString() };
    // The server knows bytes by Node's own classes, which jsdom has replaced.
    vi.stubGlobal('ArrayBuffer', Buffer.alloc(0).buffer.constructor);
    vi.stubGlobal('Uint8Array', Object.getPrototypeOf(Buffer));
    onTestFinished(() => void vi.unstubAllGlobals());
    const served = await serveThroughProxy(createFakeApi({ rows: { clubs: [club] } }), { hasJournal: true });
    const withCookies = makeFetchCookie(fetch);
    const api = { hasJournal: true, fetch: (path, init) => withCookies(served.url + path, init) };
    onTestFinished(served.close);
    reopen(`${COLLEGE}/clubs/c1`, api);
    await signIn(COLLEGE_ADMIN);
    fireEvent.change(await screen.findByLabelText('Members'), { target: { value: '45' } });
    await click('Update');
    await (await rowOf('Chess')).findByText('45');
    await click('Archive: Chess');
    await screen.findByText('Club archived');

    await click('History', 'link');
    const edit = (await screen.findByText('Updated', { selector: 'td *' })).closest('tr');
    expect(edit).toHaveTextContent(/Members: 40 → 45/);
    expect(edit).not.toHaveTextContent(/empty|Category/);
    expect(screen.getByText('Archive', { selector: 'td *' }).closest('tr')).toHaveTextContent(
      /Archived.*Yes.*Clubs/,
    );

    await click('What is new', 'link');
    await screen.findByRole('heading', { name: 'What is new' });
    await screen.findByRole('link', { name: 'Chess' });
  });
});

describe('a resource as release 1.0 declared one', () => {
  const entry = {
    role: 'collegeAdmin',
    list: '/club/get-all-clubs',
    searchBy: 'name',
    filters: ['category', 'status'],
    approve: '/collegeadmin/approve-club/{id}',
    delete: '/collegeadmin/delete-club/{id}',
    fields: {
      name: read.text,
      category: read.text,
      members: read.number,
      createdBy: person,
      status: read.approval,
    },
  };

  let clubs;
  beforeAll(() => {
    endpoints.clubs = entry;
    clubs = defineResource('clubs', {
      label: 'Clubs',
      noun: { one: 'club', many: 'clubs' },
      icon: GroupsIcon,
      recordRepresentation: (club) => club.name,
      fields: [
        text('name', 'Name'),
        text('category', 'Category'),
        quantity('members', 'Members'),
        author('Founder'),
        status(),
      ],
      filters: [select('category', 'Category'), statusFilter()],
      texts: { search: 'Search by name' },
    });

    return register(clubs);
  });

  const rows = () => ({
    clubs: [
      { _id: 'c1', name: 'Chess', category: 'Games' },
      { _id: 'c2', name: 'Choir', category: 'Music' },
      { _id: 'c3', name: 'Jazz', category: 'Music' },
    ],
  });

  test('it gets a menu entry, search, filters and delete', async () => {
    const api = openAt(`${COLLEGE}/rides`, { rows: rows() });
    await click('Clubs', 'link');
    await click(/^Filters/);
    await screen.findByText('Music', { selector: 'option' });
    await user.selectOptions(screen.getByLabelText('Category'), 'Music');
    await fill('Search by name', 'ch');
    await screen.findByText('Showing 1 to 1 of 1 clubs');
    await click('Delete: Choir');
    await click('Delete', 'button', await dialog('Are you sure?'));
    await screen.findByText('Club deleted');
    await screen.findByText('No clubs found');
    expect(api.writes()).toMatchObject([{ method: 'DELETE', path: '/collegeadmin/delete-club/c2' }]);
  });

  test('it gets the queue, bulk actions and global search', async () => {
    openAt(`${COLLEGE}/review`, { rows: rows() });
    await screen.findByRole('article', { name: 'Chess' });
    await click(/^Search everything/);
    await user.type((await dialog('Search everything')).getByRole('combobox'), 'jazz');
    await click(/^Jazz/, 'option');
    await click('Close', 'button', await dialog('Jazz'));
    await click('Clubs', 'link');
    await fill('Search by name', 'jazz');
    await click('Select all 1');
    await click('Approve', 'button', within(await screen.findByRole('toolbar')));
    await click('Approve', 'button', await dialog('Approve 1 club?'));
    expect(await screen.findByText('1 done, 0 failed, 0 not tried')).toBeVisible();
  });

  test('it can replace a view with one that uses react-admin’s list context', async () => {
    function Cloud() {
      const { data = [], setFilters } = useListContext();
      return (
        <button onClick={() => setFilters({ category: 'Games' })}>
          {data.map(({ name }) => name).join()}
        </button>
      );
    }
    clubs.views = { list: Cloud };
    openAt(`${COLLEGE}/clubs`, { rows: rows() });
    await click('Chess,Choir,Jazz');
    expect(await screen.findByRole('button', { name: 'Chess' })).toBeVisible();
  });

  test('a view that fails to render leaves the shell standing', async () => {
    clubs.views = { list: () => JSON.parse('{') };
    openAt(`${COLLEGE}/clubs`);
    expect(await screen.findByRole('alert')).toHaveTextContent('Reload');
    expectLogged(/SyntaxError/);
    await click('Rides', 'link');
    await screen.findByText('No ride found');
  });
});
