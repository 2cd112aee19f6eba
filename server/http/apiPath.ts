import { posix } from 'node:path';
import { unescape } from 'node:querystring';

/**
 * The call that an address may mean to a lenient server, such as `/collegeadmin/reports`: without `/api`, escapes,
 * query, `;parameters`, dot segments and spare slashes. Letter case is kept for the ids, so compare without it.
 * Undefined for an address that is not under `/api`.
 */
export function apiPath(url: string): string | undefined {
  const spelled = url.replace(/^https?:\/\/[^/]*/i, '').replace(/[?#].*/s, '');
  const decoded = unescape(spelled.replace(/;[^/]*/g, '')).replaceAll('\\', '/');
  return /^\/api(\/.*|)$/is.exec(posix.resolve('/', decoded))?.[1];
}
