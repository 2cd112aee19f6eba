import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import type { FastifyPluginAsync, FastifyReply } from 'fastify';
import { apiPath } from '../http/apiPath.ts';
import { Refusal } from '../http/errors.ts';
import { createAgent } from './agent.ts';
import { forBrowser, forPlatform } from './headers.ts';
import { askingForWhole, isReports, withoutAuthors } from './reports.ts';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/** Longer than the console waits for any call. */
const SILENCE_MS = 120_000;

/** Passes each call on, once: the console decides what to try again. `api` is the platform's address with `/api`. */
export function platformApi(api: URL): FastifyPluginAsync {
  return (app) => {
    const agent = createAgent(api);
    app.addHook('onClose', () => agent.destroy());
    // Every body is streamed as it came.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', (_request, _body, done) => done(null));

    app.all('/*', async (request, reply) => {
      const { path, meaning } = route(request.url);
      const headers = forPlatform(request.headers, api);
      const needsCleaning = isReports(meaning);
      const call = http.request(api, {
        agent,
        method: needsCleaning && request.method === 'HEAD' ? 'GET' : request.method,
        path: api.pathname + path,
        headers: needsCleaning ? askingForWhole(headers) : headers,
      });

      try {
        const response = await exchange(call, reply);
        const answer = needsCleaning ? await withoutAuthors(response) : asItCame(response);
        const isHttps = request.headers['x-forwarded-proto'] === 'https';
        reply.code(answer.status).headers(forBrowser(answer.headers, isHttps)).send(answer.body);
      } catch (error) {
        if (!request.socket.destroyed)
          request.log.error(`Could not reach ${api.origin}: ${(error as Error).message}`);
        reply.code(502).send({ message: 'Could not reach the platform. Try again in a moment.' });
      }
      return reply;
    });
    return Promise.resolve();
  };
}

/**
 * What follows `/api` on the platform, and which call that is. An address that could leave `/api`, or that the
 * platform might take for another call than the journal and the filter of reports do, is refused.
 */
function route(url: string): { path: string; meaning: string } {
  const [, spelled = '', query = ''] = /^\/[^/]+(\/[^?#]*)(\?[^#]*)?/.exec(url) ?? [];
  const { pathname } = new URL(`http://platform/api${spelled}`);
  const meaning = apiPath(pathname);
  const hasHiddenDots = /[/\\]\.\.([/\\;]|$)/.test(unescape(pathname));
  if (meaning === undefined || meaning !== apiPath(url) || hasHiddenDots || !pathname.startsWith('/api/')) {
    throw new Refusal(400, 'That is not an address of the API');
  }
  return { path: pathname.slice('/api'.length) + query, meaning };
}

/** Sends the browser's body and waits for the platform's headers. The call ends when the browser gives up. */
function exchange(call: http.ClientRequest, reply: FastifyReply): Promise<IncomingMessage> {
  const upload = reply.request.raw;
  reply.raw.once('close', () => call.destroy());
  call.setTimeout(SILENCE_MS, () => call.destroy(new Error('no answer in time')));
  // A browser reads no answer until it has sent everything, so what the platform did not wait for is thrown away.
  call.once('close', () => upload.unpipe().resume());
  upload.pipe(call);
  return new Promise((resolve, reject) => call.on('response', resolve).on('error', reject));
}

function asItCame(response: IncomingMessage): Answer {
  return { status: response.statusCode ?? 502, headers: response.headers, body: response };
}
