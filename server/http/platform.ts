import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import Fastify, { type FastifyPluginAsync, type FastifyServerOptions, type InjectOptions } from 'fastify';
import { sendError } from './errors.ts';

export interface PlatformCall {
  method: string;
  /** With `/api`. */
  url: string;
  headers: IncomingHttpHeaders;
  body?: Buffer | undefined;
  timeoutMs: number;
}

export interface PlatformReply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** The server's own way to whatever answers `/api`, the demo or the proxy. */
export interface Platform {
  /** Never rejects: a call that fails or takes too long gets a gateway's answer. */
  send(call: PlatformCall): Promise<PlatformReply>;
  close(): Promise<void>;
}

/** Mounts `api` a second time, on an app that listens nowhere, so that a call outlives the browser that caused it. */
export async function connectPlatform(
  api: FastifyPluginAsync,
  options: FastifyServerOptions,
): Promise<Platform> {
  const app = Fastify(options);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ message: 'Not found' }));
  await app.register(api, { prefix: '/api' });
  await app.ready();

  async function send({ method, url, headers, body, timeoutMs }: PlatformCall): Promise<PlatformReply> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs).unref();
    try {
      const reply = await app.inject({
        method: method as InjectOptions['method'],
        url,
        headers,
        body,
        signal: timeout.signal,
        validate: false,
      });
      return { status: reply.statusCode, headers: reply.headers, body: reply.rawPayload };
    } catch {
      return timeout.signal.aborted
        ? gatewayError(504, 'The platform took too long to answer.')
        : gatewayError(502, 'The platform’s answer was cut off.');
    } finally {
      clearTimeout(timer);
    }
  }

  return { send, close: () => app.close() };
}

function gatewayError(status: number, message: string): PlatformReply {
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers, body: Buffer.from(JSON.stringify({ message })) };
}
