// Ordinary steps in a random order, while a colleague writes.
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { times } from '../support/fakeApi.ts';
import { createDice, idsIn } from './dice.ts';
import { button, COLLEGE, dialog, expect, rows, visit } from './fixtures.ts';
import { NORA, OMAR, test } from './platform.ts';

const STEPS = 70;
const PAGE_SIZE = 10;

const person = (id) => ({ _id: `by${id}`, firstName: `By${id}`, email: `${id}@north.example` });
const reply = (id) => ({ createdBy: person(id), replyText: `Reply to ${id}` });
const ROWS = {
  students: (id) => ({ ...person(id), lastName: 'Rao', bio: `Text of ${id}`, status: 'Pending' }),
  events: (id) => ({ title: `Fair ${id}`, category: `Text of ${id}`, status: 'Pending' }),
  forums: (id) => ({ title: `Thread ${id}`, content: `Text of ${id}`, replies: [reply(id)] }),
  marketplace: (id) => ({ title: `Item ${id}`, description: `Text of ${id}`, createdBy: person(id) }),
  'anonymous-reports': (id) => ({ title: `Report ${id}`, reason: `Text of ${id}`, location: `Hall ${id}` }),
};
const LISTS = Object.keys(ROWS);

const statusOf = (row) => row.status?.toLowerCase();

/** What the address says is on the screen. */
function placeOf(page) {
  const { pathname, searchParams } = new URL(page.url());
  const [list, id] = pathname.slice(COLLEGE.length + 1).split('/');
  return { list, id, pageNumber: Number(searchParams.get('page') ?? 1) };
}

async function expectTableAgrees(page, api, { list, pageNumber }) {
  const wanted = api.rows[list].slice((pageNumber - 1) * PAGE_SIZE, pageNumber * PAGE_SIZE);
  const shown = (await rows(page).allInnerTexts()).map((text) => ({
    ids: idsIn(text),
    status: /Pending|Approved|Rejected/.exec(text)?.[0].toLowerCase(),
  }));
  expect(shown).toEqual(wanted.map((row) => ({ ids: [row._id], status: statusOf(row) })));
}

async function expectDrawerAgrees(page, api, { list, id }) {
  const text = await dialog(page).innerText({ timeout: 1000 });
  expect(idsIn(text).filter((other) => other !== id)).toEqual([]);
  if (api.rows[list].some(({ _id }) => _id === id)) expect(text.split(`Text of ${id}`)).toHaveLength(2);
}

const expectAgreement = (page, api) =>
  expect(async () => {
    const place = placeOf(page);
    await (place.id ? expectDrawerAgrees : expectTableAgrees)(page, api, place);
  }).toPass({ timeout: 20_000, intervals: [100, 250] });

/** The write must be of the record whose name the admin saw, and of no other. */
async function expectWriteOf(api, id, act) {
  const before = api.writes().length;
  await act();
  const written = () => api.writes().slice(before);
  await expect.poll(() => written().map(({ path }) => path.split('/').at(-1))).toEqual([id]);
}

function stepsOnList(page, pick, { list, pageNumber }) {
  const openRow = () =>
    rows(page)
      .nth(pick([0, 1, 4, 8, 9]))
      .getByRole('link')
      .first()
      .click();
  const other = pick(LISTS.filter((name) => name !== list));
  return {
    'open a row': openRow,
    'open another row': openRow,
    'turn the page': () => button(page, pageNumber === 1 ? 'Next page' : 'Previous page').click(),
    [`go to ${other}`]: () => page.getByRole('navigation').locator(`a[href$="/${other}"]`).click(),
  };
}

function stepsInDrawer(page, api, { list, id }) {
  const place = api.rows[list].findIndex(({ _id }) => _id === id);
  const leave = (act) => async () => {
    await act();
    await expect.poll(() => placeOf(page).id).not.toBe(id);
  };
  const write = (act) => leave(() => expectWriteOf(api, id, act));
  const press = (key) => leave(() => page.keyboard.press(key));
  const isPending = statusOf(api.rows[list][place]) === 'pending';
  const remove = async () => {
    await button(dialog(page), 'Delete').click();
    await button(page.getByRole('dialog', { name: 'Are you sure?' }), 'Delete').click();
  };
  return {
    close: press('Escape'),
    reload: () => page.reload(),
    ...(place < 18 && { next: press('j'), 'next, by the arrow': press('ArrowRight') }),
    ...(place > 0 && { previous: press('k') }),
    ...(isPending && { approve: write(() => button(dialog(page), 'Approve').click()) }),
    ...(endpoints[list].delete && list !== 'students' && { delete: write(remove) }),
  };
}

/** Through the same server, and never on the open record, which the admin is about to act on. */
async function colleagueWrites(colleague, api, pick, { list, id }) {
  const { approve, delete: remove } = endpoints[list];
  const { _id } = pick(api.rows[list].slice(0, 2 * PAGE_SIZE).filter((row) => row._id !== id));
  const address = (path) => `/api${path.replace('{id}', _id)}`;
  const data = { status: pick(['approved', 'rejected']) };
  if (approve) await expect(await colleague.put(address(approve), { data })).toBeOK();
  else if (remove) await expect(await colleague.delete(address(remove))).toBeOK();
}

test('after every step the screen agrees with the platform, and shows nothing of another record', async ({
  page,
  api,
  request: colleague,
}) => {
  test.setTimeout(300_000);
  for (const list of LISTS) {
    const ids = times(60, (n) => `zq${list[0]}${String(n).padStart(2, '0')}`);
    api.rows[list] = ids.map((id) => ({ ...ROWS[list](id), _id: id }));
  }
  await colleague.post('/api/auth/signin?admin=true', { data: { email: OMAR, password: 'any' } });
  await visit(page, `${COLLEGE}/marketplace`, NORA);
  await expectAgreement(page, api);

  const pick = createDice();
  for (let count = 1; count <= STEPS; count++) {
    const place = placeOf(page);
    const steps = {
      ...(place.id ? stepsInDrawer(page, api, place) : stepsOnList(page, pick, place)),
      ...(!place.id && { 'the colleague writes': () => colleagueWrites(colleague, api, pick, place) }),
    };
    const name = pick(Object.keys(steps));
    await test.step(`${count}. ${name}, at ${place.list} ${place.id ?? ''}`, async () => {
      await steps[name]();
      await expectAgreement(page, api);
    });
  }
});
