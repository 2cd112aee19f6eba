import type { ClientRequest } from 'node:http';
import type { FastifyBaseLogger } from 'fastify';
import { Refusal } from '../http/errors.ts';
import {
  jsonReply,
  NO_ANSWER,
  timeLimitOf,
  type Platform,
  type PlatformCall,
  type PlatformReply,
} from '../http/platform.ts';
import { readWhole, UNREACHABLE } from './answer.ts';
import type { Gateway } from './Gateway.ts';

/** Sends the server's own calls, an admin's writes among them, straight to the gateway. */
export function connectDirectly(gateway: Gateway, log: Pick<FastifyBaseLogger, 'error'>): Platform {
  async function send({ body, ...call }: PlatformCall): Promise<PlatformReply> {
    let timer: NodeJS.Timeout | undefined;
    let isLate = false;

    function sendBody(request: ClientRequest): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        isLate = true;
        request.destroy(new Error('no answer in time'));
      }, timeLimitOf(call));
      // Node would not say how long the body of a DELETE is.
      if (body) request.setHeader('content-length', body.length);
      request.end(body);
    }

    try {
      const answer = await gateway.forward(call, sendBody);
      return { ...answer, body: await readWhole(answer.body) };
    } catch (error) {
      if (error instanceof Refusal) return jsonReply(error.statusCode, error.words);
      gateway.logFailure(log, error);
      return isLate ? NO_ANSWER : UNREACHABLE;
    } finally {
      clearTimeout(timer);
    }
  }

  return { send, close: () => Promise.resolve(gateway.close()) };
}
