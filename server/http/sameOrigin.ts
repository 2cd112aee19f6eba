import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { phrase } from '../../src/dataProvider/messages.ts';
import { Refusal } from './errors.ts';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

export const isWrite = ({ method }: { method: string }): boolean => !READS.has(method);

/** SameSite cookies still go with a request from another port or a sibling subdomain. */
export const refuseCrossOriginWrites: onRequestHookHandler = (request, _reply, done) => {
  const isAllowed = !isWrite(request) || isSameOrigin(request);
  done(isAllowed ? undefined : new Refusal(403, phrase('otherSite')));
};

function isSameOrigin({ headers }: FastifyRequest): boolean {
  // The browser's own verdict holds even behind a proxy that rewrites Host, but plain HTTP may not carry it.
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin';
  // Browsers name an origin on every write, so this one comes from a script.
  if (headers.origin === undefined) return true;
  return URL.parse(headers.origin)?.host === headers.host;
}
