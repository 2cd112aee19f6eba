import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ZodError } from 'zod';
import { WordedError } from '../../src/dataProvider/errors.ts';
import { phrase, toRefusalBody, type Words } from '../../src/dataProvider/messages.ts';

/** A request that is turned down, with a message for the admin who made it. */
export class Refusal extends WordedError {
  readonly statusCode: number;
  /** Sent beside the message. */
  readonly details: object;
  readonly headers: OutgoingHttpHeaders;

  constructor(statusCode: number, words: Words, details: object = {}, headers: OutgoingHttpHeaders = {}) {
    super(words);
    this.statusCode = statusCode;
    this.details = details;
    this.headers = headers;
  }
}

/** A reason not to start that its user can put right, so it is shown without a stack trace. */
export class StartupError extends Error {}

/** Every failure leaves as `{ message }`, with the `phrase` by which the console translates it, if it has one. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof ZodError) {
    return reply.code(400).send({ message: error.issues.map((issue) => issue.message).join('; ') });
  }
  if (error instanceof Refusal) {
    return reply
      .code(error.statusCode)
      .headers(error.headers)
      .send({ ...toRefusalBody(error.words), ...error.details });
  }
  const status = error.statusCode ?? 500;
  if (status < 500) return reply.code(status).send({ message: error.message });

  // A failed query is wrapped in an error that quotes its values, which may be personal.
  request.log.error((error.cause instanceof Error ? error.cause : error).stack);
  return reply.code(500).send(toRefusalBody(phrase('serverProblem')));
}
