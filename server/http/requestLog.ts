import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { apiPath } from './apiPath.ts';

/** The words that the platform's paths are made of. Any other segment may be an id, an email or a token. */
const PATH_WORD = new RegExp(
  '^(auth|user|common|superadmin|collegeadmin|forum|post|ride|marketplace|lostfound|uploads' +
    '|me|signin|logout|reports|(get-all|all|create|update|delete|approve|dashboard)-[a-z-]+|)$',
  'i',
);

/** One line of JSON for each request, with nothing in it that a person typed or that names one. */
export function logRequests(log: (line: string) => void): onRequestHookHandler {
  return (request, reply, done) => {
    const start = performance.now();
    reply.raw.once('close', () => {
      const line = {
        time: new Date().toISOString(),
        method: request.method,
        route: routeOf(request),
        // 499 is how web servers log a caller who left before the answer.
        status: reply.raw.headersSent ? reply.statusCode : 499,
        ms: Math.round(performance.now() - start),
      };
      log(JSON.stringify(line));
    });
    done();
  };
}

function routeOf({ url, routeOptions }: FastifyRequest): string {
  const path = apiPath(url);
  if (path === undefined) return url.startsWith('/assets/') ? '/assets/*' : (routeOptions.url ?? '/*');
  return `/api${path.replace(/[^/]+/g, (segment) => (PATH_WORD.test(segment) ? segment : ':id'))}`;
}
