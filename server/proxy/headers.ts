import type { IncomingHttpHeaders } from 'node:http';

const OF_ONE_CONNECTION = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
/** A CDN in front of the platform takes these, from one in front of us, for a loop or a forgery. */
const OF_A_CDN = /^(cf-.*|cdn-loop)$/;
const OF_THE_PLATFORMS_HOST = /^(access-control-.*|strict-transport-security|alt-svc|set-cookie)$/;

export function without(headers: IncomingHttpHeaders, ...names: RegExp[]): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.some((one) => one.test(name))));
}

/** Writes from other origins are refused before this, so the platform's own check may take these as its own. */
export function forPlatform(headers: IncomingHttpHeaders, { host, origin }: URL): IncomingHttpHeaders {
  return {
    // What is meant for a journal goes no further, also from a tab that was opened while there was one.
    ...without(headers, OF_ONE_CONNECTION, OF_A_CDN, /^journal-/),
    host,
    ...(headers['transfer-encoding'] && { 'transfer-encoding': 'chunked' }),
    ...(headers.origin && { origin }),
    ...(headers.referer && { referer: `${origin}/` }),
  };
}

/** Drops what the platform says about its own host and origin, which is not true of this one. */
export function forBrowser(headers: IncomingHttpHeaders, isHttps: boolean): IncomingHttpHeaders {
  const cookies = headers['set-cookie']?.map((cookie) => rehomeCookie(cookie, isHttps));
  return {
    ...without(headers, OF_ONE_CONNECTION, OF_THE_PLATFORMS_HOST),
    ...(cookies && { 'set-cookie': cookies }),
  };
}

/** A browser ignores a cookie that names another domain, or that is Secure and comes over plain HTTP. */
function rehomeCookie(cookie: string, isHttps: boolean): string {
  const [pair = '', ...attributes] = cookie.split(';').map((part) => part.trim());
  const kept = attributes.filter(
    (attribute) => !/^(domain|path|secure|partitioned|samesite\s*=\s*none)\b/i.test(attribute),
  );
  const hasSameSite = kept.some((attribute) => /^samesite/i.test(attribute));
  // These prefixes are void without Secure, which browsers accept from localhost too.
  const isSecure = isHttps || /^__(Secure|Host)-/i.test(pair);
  return [pair, ...kept, 'Path=/', !hasSameSite && 'SameSite=Lax', isSecure && 'Secure']
    .filter(Boolean)
    .join('; ');
}
