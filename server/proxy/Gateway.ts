import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { urlToHttpOptions } from 'node:url';
import type { FastifyBaseLogger } from 'fastify';
import { phrase } from '../../src/dataProvider/messages.ts';
import { apiPath } from '../http/apiPath.ts';
import { Refusal } from '../http/errors.ts';
import type { PlatformCall } from '../http/platform.ts';
import { createAgent } from './agent.ts';
import { asItCame, type Answer } from './answer.ts';
import { forBrowser, forPlatform } from './headers.ts';
import { answerForReports, isAboutReports } from './reports.ts';

/** The one way to a real platform. It sends each call once: the console decides what to try again. */
export class Gateway {
  readonly #api: URL;
  readonly #agent: http.Agent;
  readonly #target: http.RequestOptions;

  /** `api` is the platform's address with `/api`. */
  constructor(api: URL) {
    const { protocol, hostname, port } = urlToHttpOptions(api);
    this.#api = api;
    this.#agent = createAgent(api);
    this.#target = { protocol, hostname, port, agent: this.#agent };
  }

  /** `sendBody` must end each call that it is given: a search of reports may make several. An address that is not the API's rejects with a Refusal. */
  async forward(
    { method, url, headers }: Omit<PlatformCall, 'body'>,
    sendBody: (call: http.ClientRequest) => void,
  ): Promise<Answer> {
    const { path, query, meaning } = route(url);
    const passedOn = forPlatform(headers, this.#api);
    const ask = (method: string, path: string, headers: IncomingHttpHeaders): Promise<IncomingMessage> =>
      new Promise((resolve, reject) => {
        const call = http.request({ ...this.#target, method, path: this.#api.pathname + path, headers });
        sendBody(call.on('response', resolve).on('error', reject));
      });
    const answer = isAboutReports(meaning)
      ? await answerForReports({ method, meaning, query, headers: passedOn }, (...call) =>
          ask('GET', ...call),
        )
      : asItCame(await ask(method, path + query, passedOn));
    return { ...answer, headers: forBrowser(answer.headers, isHttps(headers)) };
  }

  logFailure(log: Pick<FastifyBaseLogger, 'error'>, error: unknown): void {
    log.error(`Could not reach ${this.#api.origin}: ${(error as Error).message}`);
  }

  close(): void {
    this.#agent.destroy();
  }
}

const isHttps = (headers: IncomingHttpHeaders): boolean => headers['x-forwarded-proto'] === 'https';

/**
 * What follows `/api` on the platform, and which call that is. An address that could leave `/api`, or that the
 * platform might take for another call than the journal and the filter of reports do, is refused.
 */
function route(url: string): { path: string; query: string; meaning: string } {
  const [, spelled = '', query = ''] = /^\/[^/]+(\/[^?#]*)(\?[^#]*)?/.exec(url) ?? [];
  const { pathname } = new URL(`http://platform/api${spelled}`);
  const meaning = apiPath(pathname);
  const hasHiddenDots = /[/\\]\.\.([/\\;]|$)/.test(unescape(pathname));
  if (meaning === undefined || meaning !== apiPath(url) || hasHiddenDots || !pathname.startsWith('/api/')) {
    throw new Refusal(400, phrase('notApiAddress'));
  }
  return { path: pathname.slice('/api'.length), query, meaning };
}
