import httpProxy from '@fastify/http-proxy';
import type { FastifyPluginAsync } from 'fastify';
import type { IncomingHttpHeaders } from 'node:http';
import { startSite, type RunningServer, type SiteOptions } from '../http/site.ts';
import { Journal, type JournalOptions } from '../journal/Journal.ts';

export interface ProxyServerOptions extends Omit<SiteOptions, 'api' | 'journal'>, Partial<JournalOptions> {
  /** The platform's address, without `/api`. */
  platform: string;
}

/** Serves the console, and passes `/api` on to a real platform. With a `dataDir`, it keeps a journal there. */
export async function startProxyServer(options: ProxyServerOptions): Promise<RunningServer> {
  const { platform, dataDir, keepDays, ...rest } = options;
  const journal = dataDir === undefined ? undefined : new Journal('platform', { dataDir, keepDays });
  try {
    const site = await startSite({ ...rest, api: platformApi(new URL(`${platform}/api`)), journal });
    return { url: site.url, close: () => site.close().finally(() => journal?.close()) };
  } catch (error) {
    journal?.close();
    throw error;
  }
}

function platformApi({ origin, pathname }: URL): FastifyPluginAsync {
  return async (app) => {
    // The proxy streams every body as it came, once Fastify's own text parser is out of its way.
    app.removeAllContentTypeParsers();
    await app.register(httpProxy, {
      upstream: origin,
      rewritePrefix: pathname,
      // The library's default accepts any certificate.
      undici: { connect: { rejectUnauthorized: true } },
      replyOptions: {
        // The console decides what to try again.
        retryDelay: () => null,
        rewriteRequestHeaders: (_request, headers) => asIfFrom(origin, headers),
        rewriteHeaders: (headers, request) =>
          forThisHost(headers, request?.headers['x-forwarded-proto'] === 'https'),
        onError: (reply, { error }) => {
          const cause = error.cause instanceof Error ? error.cause.message : error.message;
          reply.log.error(`Could not reach ${origin}: ${cause}`);
          reply.code(502).send({ message: 'Could not reach the platform. Try again in a moment.' });
        },
      },
    });
  };
}

/** Writes from other origins are refused before this, so the platform's own check may take these as its own. */
function asIfFrom(origin: string, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return { ...headers, ...(headers.origin && { origin }), ...(headers.referer && { referer: `${origin}/` }) };
}

/** Drops what the platform says about its own host and origin, which is not true of this one. */
function forThisHost(headers: IncomingHttpHeaders, isHttps: boolean): IncomingHttpHeaders {
  const kept = Object.entries(headers).filter(
    ([name]) => !/^(access-control-.*|strict-transport-security|alt-svc|set-cookie)$/.test(name),
  );
  const cookies = [headers['set-cookie'] ?? []].flat().map((cookie) => rehomeCookie(cookie, isHttps));
  return { ...Object.fromEntries(kept), 'set-cookie': cookies };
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
