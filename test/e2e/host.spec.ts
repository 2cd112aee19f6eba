import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProxyServer } from '../../server/proxy/index.ts';
import { createFakeApi, json, students } from '../support/fakeApi.ts';
import { servePlatform } from '../support/servePlatform.ts';
import { button, COLLEGE, dialog, expect, rows, test as base, visit } from './fixtures.ts';
import { historyOf, NORA } from './platform.ts';

const STUDENT_APPROVAL = '/students/{id}/decision';

/** The proxy with a journal and an approval call of the platform's own. `restart` brings it back without the journal. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, provide) {
    const api = createFakeApi({ rows: { students: students(3) } });
    const platform = await servePlatform(api);
    const dataDir = await mkdtemp(join(tmpdir(), 'campus-admin-'));
    const site = {
      platform: platform.url,
      consoleDir: 'dist',
      host: '127.0.0.1',
      studentApproval: STUDENT_APPROVAL,
    };
    let proxy = await startProxyServer({ ...site, port: 0, dataDir });
    const { url } = proxy;
    async function restart() {
      await proxy.close();
      proxy = await startProxyServer({ ...site, port: Number(new URL(url).port) });
    }
    await provide({ api, url, restart });
    platform.close();
    await proxy.close();
    await rm(dataDir, { recursive: true });
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

test('the console and the journal follow the approval call that the operator names', async ({
  page,
  host: { api },
}) => {
  api.on(/^PUT \/students\/s2\/decision/, ({ body }) => json(Object.assign(api.rows.students[1], body)));
  await visit(page, `${COLLEGE}/students`, NORA);
  await page.getByLabel('Change status: Student 002').selectOption('Approve');
  await expect
    .poll(() => historyOf(page))
    .toMatchObject([{ action: 'approve', resource: 'students', recordId: 's2', outcome: 'done' }]);
  expect(api.writes().map(({ path }) => path)).toEqual(['/students/s2/decision']);
});

test('after a restart without the journal, an open tab says so and promises no history', async ({
  page,
  host,
}) => {
  await visit(page, `${COLLEGE}/students`, NORA);
  await rows(page)
    .first()
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(dialog(page)).toContainText('It is kept in the history');

  await host.restart();
  await expect(page.getByText('restarted without its journal')).toBeVisible();
  await expect(dialog(page)).not.toContainText('kept in the history');
  await button(page, 'Reload').click();
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByText('restarted without its journal')).toBeHidden();
});
