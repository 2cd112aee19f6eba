// Faults and delays at random. CHAOS_SEED picks another run.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { button, dialog, expect } from './fixtures.ts';

const SEED = process.env.CHAOS_SEED ?? '1';
const JSON_TYPE = { 'content-type': 'application/json' };

/** What comes in place of the answer. Without a status, the connection is cut. */
const FAULTS = [
  { status: 500, headers: JSON_TYPE, body: '{"message":"Chaos refused"}' },
  { status: 429, headers: { ...JSON_TYPE, 'retry-after': '1' }, body: '{"message":"Chaos refused"}' },
  { status: 502, body: '<html>Bad gateway' },
  { status: 200, body: '<html>Sign in to the Wi-Fi' },
  {},
  { isCarriedOut: true },
];

/** A call's fault, if any, depends on the seed, the call and how often it has been made, not on timing. */
function createFate(shareThatFails, place = '') {
  const tries = new Map();
  return async (call) => {
    tries.set(call, (tries.get(call) ?? 0) + 1);
    const [delay, chance, fault] = createHash('sha256')
      .update(`${SEED}${place} ${call} ${tries.get(call)}`)
      .digest();
    await sleep(delay);
    return chance < 256 * shareThatFails ? FAULTS[fault % FAULTS.length] : undefined;
  };
}

/** Between a page and its server. Gives the writes that got through. */
export async function unleash(page, { share = 0.3, place } = {}) {
  const fateOf = createFate(share, place);
  const written = [];
  await page.route(/^http:\/\/[^/]+\/(api|journal)\/(?!user\/me)/, async (route, request) => {
    const call = request.method() + request.url().replace(/^.*?\/(api|journal)\//, '/');
    const isWrite = request.method() !== 'GET' && request.url().includes('/api/');
    const carryOut = () => (isWrite && written.push(call), route.fetch());
    const fault = await fateOf(call);
    if (!fault) return route.fulfill({ response: await carryOut() });
    if (fault.isCarriedOut) await carryOut();
    return fault.status ? route.fulfill(fault) : route.abort();
  });
  return written;
}

/** Between the proxy and a fake API. Gives the writes that the API carried out, as `{ by, id, change }`. */
export function unleashOnPlatform(api, share) {
  const fateOf = createFate(share, ' platform');
  const written = [];
  api.on(/^\w+ \/(?!user\/me|auth)/, async ({ method, path, query, body, as }, next) => {
    async function carryOut() {
      const reply = await next();
      if (method !== 'GET')
        written.push({ by: as, id: path.split('/').at(-1), change: body?.status ?? 'deleted' });
      return reply;
    }
    const fault = await fateOf(`${as} ${method} ${path} ${new URLSearchParams(query)}`);
    if (!fault) return carryOut();
    if (fault.isCarriedOut) await carryOut();
    if (!fault.status) throw new Error('Chaos hangs up');
    return new Response(fault.body, fault);
  });
  return written;
}

/** Presses Retry, as an admin would, until `wanted` shows. It must show, or else Retry must. */
export async function retryUntil(page, wanted) {
  const retry = button(page, 'Retry').first();
  for (;;) {
    await expect(wanted.or(retry).first()).toBeVisible();
    if (await wanted.isVisible()) return;
    await expect(page.getByText(/^No .* found$|Nothing found|Nothing posted|All caught up/)).toBeHidden();
    await retry.dispatchEvent('click', {}, { timeout: 1000 }).catch(() => {});
  }
}

/** Takes a job up again until no row is left. Each account must add up, and claim no more than `countDone` finds. */
export async function finishJob(page, total, countDone) {
  for (;;) {
    const summary = await dialog(page)
      .getByText(/not tried/)
      .textContent({ timeout: 60_000 });
    const [done, failed, unknown, notTried, skipped] = [
      'done',
      'failed',
      'unknown',
      'not tried',
      'skipped',
    ].map((word) => Number(new RegExp(`(\\d+) ${word}`).exec(summary)?.[1] ?? 0));
    expect(done + failed + unknown + notTried + skipped).toBe(total);
    expect(await countDone()).toBeGreaterThanOrEqual(done);
    if (failed + unknown + notTried === 0) return { done, skipped };
    await button(
      dialog(page),
      notTried > 0 ? 'Resume' : failed > 0 ? 'Retry failed' : 'Check and retry',
    ).click();
  }
}
