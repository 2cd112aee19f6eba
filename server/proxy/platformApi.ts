import type { ClientRequest, IncomingMessage } from 'node:http';
import type { FastifyPluginAsync } from 'fastify';
import { Refusal } from '../http/errors.ts';
import { carriesCopy, OF_THE_BODY } from '../http/journalContext.ts';
import { UNREACHABLE } from './answer.ts';
import type { Gateway } from './Gateway.ts';
import { without } from './headers.ts';

/** Longer than the console waits for any call. */
const SILENCE_MS = 120_000;

/** Passes browsers' calls on. A call ends when its browser gives up. */
export function platformApi(gateway: Gateway): FastifyPluginAsync {
  return (app) => {
    // Every body is streamed as it came.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', (_request, _body, done) => done(null));

    app.all('/*', async (request, reply) => {
      const { method, url } = request;
      // A tab that was opened while there was a journal still sends it the copy of what it deletes.
      const headers = carriesCopy(request) ? without(request.headers, OF_THE_BODY) : request.headers;

      function sendBody(call: ClientRequest): void {
        const giveUp = (): void => void call.destroy();
        reply.raw.once('close', giveUp);
        call.once('close', () => reply.raw.off('close', giveUp));
        call.setTimeout(SILENCE_MS, () => call.destroy(new Error('no answer in time')));
        if (call.hasHeader('content-length') || call.hasHeader('transfer-encoding'))
          stream(request.raw, call);
        else call.end();
      }

      const answer = await gateway.forward({ method, url, headers }, sendBody).catch((error: unknown) => {
        if (error instanceof Refusal) throw error;
        if (!request.socket.destroyed) gateway.logFailure(request.log, error);
        return UNREACHABLE;
      });
      return reply.code(answer.status).headers(answer.headers).send(answer.body);
    });
    return Promise.resolve();
  };
}

function stream(upload: IncomingMessage, call: ClientRequest): void {
  // A browser reads no answer until it has sent everything, so what the platform did not wait for is thrown away.
  call.once('close', () => upload.unpipe().resume());
  upload.pipe(call);
}
