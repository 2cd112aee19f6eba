// One short pass in Firefox, which Playwright cannot drive unless it is Playwright's own build.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import { DEMO_PASSWORD, startLocalServer } from '../../server/demo/index.ts';

const COLLEGE = '/dashboard/college-admin';
const PATIENCE_MS = 60_000;

const dataDir = await mkdtemp(join(tmpdir(), 'campus-admin-'));
const server = await startLocalServer({ port: 0, dataDir, consoleDir: 'dist', students: 12 });
// Firefox calls its makers' services unasked. All but loopback goes to this proxy, which hangs up.
const deadEnd = createServer((socket) => socket.destroy())
  .listen(0, '127.0.0.1')
  .unref();
await once(deadEnd, 'listening');

const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: findFirefox(),
  defaultViewport: { width: 1366, height: 768 },
  timeout: PATIENCE_MS,
  extraPrefsFirefox: {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': deadEnd.address().port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': deadEnd.address().port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  },
});

after(async () => {
  await browser.close();
  await server.close();
  await rm(dataDir, { recursive: true });
});

const errors = [];

async function open(address) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(server.url + address);
  return page;
}

const click = (page, name) => page.locator(`::-p-xpath(//button[normalize-space() = "${name}"])`).click();
const shown = (page, text) => page.waitForSelector(`::-p-text("${text}")`);
const studentsWith = (page, status) =>
  page.evaluate(
    async (address) => (await (await fetch(address)).json()).data,
    `/api/collegeadmin/get-all-students?limit=100&status=${status}`,
  );

test('an admin signs in, decides, closes the tab and checks a roster', async () => {
  const page = await open('/');
  await page.locator('input[name=email]').fill('admin@north.example');
  await page.locator('input[name=password]').fill(DEMO_PASSWORD);
  await click(page, 'Sign in');
  await shown(page, 'Total Students');

  const queue = await open(`${COLLEGE}/review?kind=students`);
  await queue.waitForSelector('article');
  // No hold runs out, so only the closing of the tab can send the decisions.
  await queue.evaluate(`{
    const later = setTimeout;
    window.setTimeout = (run, ms, ...rest) => later(run, ms >= 1000 ? 1e9 : ms, ...rest);
  }`);
  for (const held of [1, 2, 3]) {
    await queue.keyboard.press('a');
    await shown(queue, held === 1 ? 'Undo' : `Undo (${held})`);
  }
  assert.deepEqual(await studentsWith(page, 'approved'), []);
  await queue.close({ runBeforeUnload: true });
  const deadline = Date.now() + PATIENCE_MS;
  while ((await studentsWith(page, 'approved')).length < 3 && Date.now() < deadline) await sleep(100);
  assert.equal((await studentsWith(page, 'approved')).length, 3);

  const roster = join(dataDir, 'roster.csv');
  const emails = (await studentsWith(page, 'pending')).slice(0, 4).map(({ email }) => email);
  await writeFile(roster, ['Email', ...emails, 'absent@north.example'].join('\r\n'));
  const list = await open(`${COLLEGE}/students`);
  await click(list, 'Check roster');
  await (await list.waitForSelector('input[type=file]')).uploadFile(roster);
  await click(list, 'Approve 4');
  await shown(list, '4 done, 0 failed, 0 not tried');
  assert.equal((await studentsWith(page, 'approved')).length, 7);

  assert.deepEqual(errors, []);
});
