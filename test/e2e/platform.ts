import { COLLEGE_ADMIN, createFakeApi, OTHER_ADMIN } from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';
import { expect, test as withDemo, visit, watchForProblems } from './fixtures.ts';

export const NORA = COLLEGE_ADMIN.email;
export const OMAR = OTHER_ADMIN.email;

/**
 * Each test has an empty fake API behind the proxy. Fill `api.rows`, then `visit(page, address, NORA)`;
 * `openColleague(address)` gives Omar's page, in a browser of his own.
 */
export const test = withDemo.extend({
  hasJournal: [true, { option: true }],
  cap: [40, { option: true }],

  api: ({ cap }, provide) => provide(createFakeApi({ cap })),

  async baseURL({ api, hasJournal }, provide) {
    const server = await serveThroughProxy(api, { hasJournal });
    await provide(server.url);
    await server.close();
  },

  async openColleague({ browser, baseURL }, provide) {
    const context = await browser.newContext({ baseURL });
    const problems = watchForProblems(context, baseURL);
    await provide(async (address) => {
      const page = await context.newPage();
      await visit(page, address, OMAR);
      return page;
    });
    await context.close();
    expect(problems).toEqual([]);
  },
});

/** Every entry of the journal that this page's admin may see. */
export async function historyOf(page) {
  const reply = await page.request.get('/journal/history', { params: { flat: true, limit: 1000 } });
  return (await reply.json()).data;
}
