import type { IncomingHttpHeaders } from 'node:http';
import Fastify, { type FastifyPluginAsync, type FastifyServerOptions, type InjectOptions } from 'fastify';
import { phrase, toRefusalBody, type Words } from '../../src/dataProvider/messages.ts';
import { sendError } from './errors.ts';
import { isWrite } from './sameOrigin.ts';

/** Long enough for a host to wake, and over before the console gives up. */
const READ_TIMEOUT_MS = 58_000;
const WRITE_TIMEOUT_MS = 30_000;

export interface PlatformCall {
  method: string;
  /** With `/api`. */
  url: string;
  headers: IncomingHttpHeaders;
  body?: Buffer | undefined;
}

export interface PlatformReply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** The server's own way to whatever answers `/api`, the demo or the proxy. */
export interface Platform {
  /** Never rejects: a call that fails or takes too long gets a gateway's answer. */
  send(call: PlatformCall): Promise<PlatformReply>;
  close(): Promise<void>;
}

/** An answer of this server's own, in the platform's form. */
export const jsonReply = (status: number, words: Words): PlatformReply => ({
  status,
  headers: { 'content-type': 'application/json; charset=utf-8' },
  body: Buffer.from(JSON.stringify(toRefusalBody(words))),
});

export const NO_ANSWER = jsonReply(504, phrase('platformSilent'));

export const timeLimitOf = (call: { method: string }): number =>
  isWrite(call) ? WRITE_TIMEOUT_MS : READ_TIMEOUT_MS;

/** Mounts `api` a second time, on an app that listens nowhere, so that a call outlives the browser that caused it. */
export async function connectPlatform(
  api: FastifyPluginAsync,
  options: FastifyServerOptions,
): Promise<Platform> {
  const app = Fastify(options);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((_request, reply) => reply.code(404).send(toRefusalBody(phrase('notFound'))));
  app.addHook('onRequest', (request, { raw }, done) => {
    const timer = setTimeout(() => raw.destroy(), timeLimitOf(request));
    raw.once('close', () => clearTimeout(timer));
    done();
  });
  await app.register(api, { prefix: '/api' });
  await app.ready();

  async function send({ method, ...call }: PlatformCall): Promise<PlatformReply> {
    try {
      const reply = await app.inject({ ...call, method: method as InjectOptions['method'], validate: false });
      return {
        status: reply.statusCode,
        headers: reply.headers as IncomingHttpHeaders,
        body: reply.rawPayload,
      };
    } catch {
      return NO_ANSWER;
    }
  }

  return { send, close: () => app.close() };
}
