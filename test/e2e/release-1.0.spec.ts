import { rm } from 'node:fs/promises';
import { startLocalServer } from '../../server/demo/index.ts';
import { store, unpackFolder } from '../release-1.0/fixture.ts';
import {
  button,
  COLLEGE,
  dialog,
  expect,
  recordWrites,
  studentsWith,
  test as withDemo,
  visit,
} from './fixtures.ts';

const test = withDemo.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async baseURL({}, provide) {
    const dataDir = unpackFolder();
    const server = await startLocalServer({ port: 0, dataDir, consoleDir: 'dist' });
    await provide(server.url);
    await server.close();
    await rm(dataDir, { recursive: true });
  },

  storageState({ baseURL }, provide) {
    const localStorage = Object.entries(store).map(([name, value]) => ({ name, value }));
    return provide({ cookies: [], origins: [{ origin: baseURL, localStorage }] });
  },
});

test('the browser store of release 1.0 keeps its preferences, its lost decision and its job', async ({
  page,
}) => {
  const writes = recordWrites(page);
  await visit(page, `${COLLEGE}/review?kind=alumni`);
  await expect(button(page, 'Switch to light theme')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Main' })).toHaveAttribute('data-collapsed', 'true');
  await expect(page.getByRole('switch')).not.toBeChecked();
  await expect(page.getByText(/Nadia Sheikh.*It never reached the server/).first()).toBeVisible();

  await expect(page.getByText('Approve 30 students, with 30 left.')).toBeVisible();
  await button(page, 'Resume').click();
  await expect(dialog(page)).toContainText('0 failed, 0 not tried');
  expect(await studentsWith(page, 'approved')).toHaveLength(30);
  // Ten had been written, although the store had not heard of it.
  expect([writes.length, new Set(writes).size]).toEqual([20, 20]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(
    Object.fromEntries(Object.entries(store).filter(([key]) => key.endsWith('seenTotals'))),
  );
});
