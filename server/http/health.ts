import type { RouteHandlerMethod } from 'fastify';
import type { Platform } from './platform.ts';

const TIMEOUT_MS = 3000;

/** Answers 503 while the platform does not answer, or the journal cannot be written. */
export function reportHealth(platform: Platform, checkJournal?: () => Promise<void>): RouteHandlerMethod {
  return async ({ host }, reply) => {
    const [me, journal] = await Promise.all([
      // Without a cookie, a platform that is up turns this down.
      platform.send({ method: 'GET', url: '/api/user/me', headers: { host }, timeoutMs: TIMEOUT_MS }),
      checkJournal?.().then(
        () => 'up',
        () => 'down',
      ) ?? 'none',
    ]);
    const parts = { platform: me.status < 500 ? 'up' : 'down', journal };
    const isDown = Object.values(parts).includes('down');
    return reply
      .code(isDown ? 503 : 200)
      .header('cache-control', 'no-store')
      .send({ status: isDown ? 'down' : 'ok', ...parts });
  };
}
