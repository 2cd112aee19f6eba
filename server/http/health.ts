import { setTimeout as sleep } from 'node:timers/promises';
import type { RouteHandlerMethod } from 'fastify';
import type { Platform } from './platform.ts';

export interface Monitored {
  /** Rejects while the journal cannot be written. */
  check(): Promise<void>;
  watch: { isBlind: boolean };
}

/** Sooner than a monitor gives up. */
const TIMEOUT_MS = 3000;

/** Answers 503 while the platform does not answer, or the journal cannot be written. */
export function reportHealth(platform: Platform, siteJournal?: Monitored): RouteHandlerMethod {
  async function checkPlatform(host: string): Promise<void> {
    // Without a cookie, a platform that is up turns this down.
    const { status } = await platform.send({ method: 'GET', url: '/api/user/me', headers: { host } });
    if (status >= 500) throw new Error(`The platform answered ${status}`);
  }

  return async ({ host }, reply) => {
    const [api, journal] = await Promise.all([
      stateOf(checkPlatform(host)),
      siteJournal ? stateOf(siteJournal.check()) : 'none',
    ]);
    const isDown = api === 'down' || journal === 'down';
    // The console still works, so this must not make a host restart it.
    const watch = siteJournal?.watch.isBlind ? 'blind' : undefined;
    return reply
      .code(isDown ? 503 : 200)
      .header('cache-control', 'no-store')
      .send({ status: isDown ? 'down' : 'ok', platform: api, journal, watch });
  };
}

function stateOf(check: Promise<void>): Promise<string> {
  const late = sleep(TIMEOUT_MS, 'down', { ref: false });
  return Promise.race([check.then(() => 'up'), late]).catch(() => 'down');
}
