// The seeded walk, over the screens that the journal keeps.
import { DEMO_PASSWORD } from '../../server/demo/index.ts';
import { createDice, idsIn } from './dice.ts';
import { ACCOUNTS, button, COLLEGE, expect, goTo, heading, rows, test, visit } from './fixtures.ts';

const STEPS = 50;
const STATES = { new: 'New', inProgress: 'In progress', closed: 'Closed' };
const SCREENS = { cases: 'Cases', flagged: 'Flagged', watch: 'Watch', trends: 'Trends', '': 'Dashboard' };

const ask = async (request, path, options?) => {
  const reply = await request.fetch(`/journal${path}`, options);
  await expect(reply).toBeOK();
  return (await reply.json()).data;
};
const post = (request, path, data) => ask(request, path, { method: 'POST', data });
const notesOf = async (request, id) =>
  (await ask(request, `/notes?resource=cases&recordId=${id}`)).map(({ text }) => text);

function placeOf(page) {
  const [screen, id] = new URL(page.url()).pathname.slice(COLLEGE.length + 1).split('/');
  return { screen, id };
}

async function expectAgreement(page, marks) {
  const { screen, id } = placeOf(page);
  const main = page.getByRole('main');
  const text = await main.innerText();
  const flags = await ask(page.request, '/flags');
  await expect(
    page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Flagged' }),
  ).toHaveAccessibleDescription(flags.length ? new RegExp(`^${flags.length} `) : '', { timeout: 500 });

  if (id) {
    const { state } = await ask(page.request, `/case-files/${id}`);
    expect(idsIn(text)).toEqual([marks.get(id)]);
    expect(text.match(/Note \d+ on \w+/g)?.toSorted() ?? []).toEqual(
      (await notesOf(page.request, id)).toSorted(),
    );
    const chosen = main.getByLabel('State', { exact: true }).locator('option:checked');
    await expect(chosen).toHaveText(STATES[state], { timeout: 500 });
    return;
  }
  await expect(heading(page, SCREENS[screen])).toBeVisible({ timeout: 500 });
  expect(idsIn(text).toSorted()).toEqual(screen === 'cases' ? [...marks.values()] : []);
  if (screen === 'flagged' && flags.length > 0) {
    const card = await page.getByRole('article').innerText({ timeout: 500 });
    expect(
      flags.some(({ copy }) => card.includes(copy.post.title ?? copy.post.itemName ?? copy.post.destination)),
    ).toBe(true);
  }
}

test.use({ watchEvery: 3600 });

test('after every step cases and flags agree with the journal, and show nothing of another', async ({
  page,
  request: colleague,
}) => {
  test.setTimeout(300_000);
  const data = { email: ACCOUNTS.colleague, password: DEMO_PASSWORD };
  await colleague.post('/api/auth/signin?admin=true', { data });
  const marks = new Map();
  for (const mark of ['zqc01', 'zqc02', 'zqc03'])
    marks.set(String((await post(colleague, '/case-files', { title: `Case ${mark}` })).id), mark);
  await visit(page, `${COLLEGE}/cases`);

  const pick = createDice();
  for (let count = 1; count <= STEPS; count++) {
    const { screen, id } = placeOf(page);
    const note = `Note ${count} on ${marks.get(id)}`;
    const noteBox = page.getByRole('textbox', { name: 'Note' });
    const [otherId, otherMark] = pick([...marks].filter(([one]) => one !== id));
    const elsewhere = pick(Object.keys(SCREENS).filter((name) => name !== screen));
    const flagsLeft = async () => (await ask(colleague, '/flags')).length;

    const onACase = {
      'leave a note': async () => {
        await noteBox.fill(note);
        await button(page, 'Add note').click();
        await expect.poll(() => notesOf(colleague, id)).toContain(note);
      },
      'the colleague leaves a note': () =>
        post(colleague, '/notes', { resource: 'cases', recordId: id, text: note }),
      'the colleague changes its state': () =>
        ask(colleague, `/case-files/${id}`, {
          method: 'PUT',
          data: { state: pick(['inProgress', 'closed']) },
        }),
      'half write a note, and go by the history to another case': async () => {
        await noteBox.fill(`Half on ${marks.get(id)}`);
        await page.evaluate((address) => {
          history.pushState(null, '', address);
          dispatchEvent(new PopStateEvent('popstate'));
        }, `${COLLEGE}/cases/${otherId}`);
        await expect(heading(page, `Case ${otherMark}`)).toBeVisible();
        await expect(noteBox).not.toHaveValue(new RegExp(marks.get(id)));
      },
      reload: () => page.reload(),
    };
    const openACase = () => rows(page).filter({ hasText: otherMark }).getByRole('link').first().click();
    const onAFlag = {
      'next flag': () => page.keyboard.press('j'),
      'this is fine': async () => {
        const before = await flagsLeft();
        if (before < 2) return;
        await page.keyboard.press('f');
        await expect.poll(flagsLeft).toBe(before - 1);
      },
    };
    const steps = {
      [`go to ${SCREENS[elsewhere]}`]: () => goTo(page, SCREENS[elsewhere]),
      ...(screen !== 'cases' && { 'go to the cases': () => goTo(page, 'Cases') }),
      ...(screen === 'cases' && (id ? onACase : { 'open a case': openACase })),
      ...(screen === 'flagged' && onAFlag),
    };
    const name = pick(Object.keys(steps));
    await test.step(`${count}. ${name}, at ${screen} ${id ?? ''}`, async () => {
      await steps[name]();
      await expect(() => expectAgreement(page, marks)).toPass({ timeout: 30_000, intervals: [100, 250] });
    });
  }
});
