import type { onRequestHookHandler } from 'fastify';
import { Refusal } from '../http/errors.ts';

const LOOPBACK_HOST = /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i;

/** Another site can point its own name at 127.0.0.1, and would then be this server's origin to the browser. */
export const refuseOtherHosts: onRequestHookHandler = (request, _reply, done) => {
  const isLoopback = LOOPBACK_HOST.test(request.headers.host ?? '');
  done(isLoopback ? undefined : new Refusal(403, 'The demo answers only as localhost or 127.0.0.1'));
};
