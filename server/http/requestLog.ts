import type { RequestListener } from 'node:http';
import { apiPath } from './apiPath.ts';

/** The words that paths are made of. Any other segment may be an id, an email or a token. */
const PATH_WORDS = [
  'api|auth|user|common|superadmin|collegeadmin|forum|post|ride|marketplace|lostfound|uploads',
  'me|signin|logout|reports|(get-all|all|create|update|delete|approve|dashboard)-[a-z-]+',
  'journal|history|entries|jobs|reason|summary|admins|notes|cases|live',
  'healthz|assets|dashboard|admin|college-admin',
];
const PATH_WORD = new RegExp(`^(${PATH_WORDS.join('|')})$`, 'i');

/** One line of JSON for each request, with nothing in it that a person typed or that names one. */
export function logRequests(log: (line: string) => void): RequestListener {
  return ({ method, url = '' }, response) => {
    const start = performance.now();
    response.once('close', () => {
      const line = {
        time: new Date().toISOString(),
        method,
        route: routeOf(url),
        // 499 is how web servers log a caller who left before the answer.
        status: response.headersSent ? response.statusCode : 499,
        ms: Math.round(performance.now() - start),
      };
      log(JSON.stringify(line));
    });
  };
}

function routeOf(url: string): string {
  const call = apiPath(url);
  const path = call === undefined ? url.replace(/\?.*/s, '') : `/api${call}`;
  return path.replace(/[^/]+/g, (segment) => (PATH_WORD.test(segment) ? segment : '*'));
}
