import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ZodError } from 'zod';

/** A request that is turned down, with a message for the admin who made it. */
export class Refusal extends Error {
  readonly statusCode: number;
  /** Sent beside the message. */
  readonly details: object;

  constructor(statusCode: number, message: string, details: object = {}) {
    super(message);
    this.statusCode = statusCode;
    this.details = details;
  }
}

/** A reason not to start that its user can put right, so it is shown without a stack trace. */
export class StartupError extends Error {}

/** Every failure leaves as `{ message }`, which is what the console shows. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof ZodError) {
    return reply.code(400).send({ message: error.issues.map((issue) => issue.message).join('; ') });
  }
  if (error instanceof Refusal) {
    return reply.code(error.statusCode).send({ message: error.message, ...error.details });
  }
  const status = error.statusCode ?? 500;
  if (status < 500) return reply.code(status).send({ message: error.message });

  // A failed query is wrapped in an error that quotes its values, which may be personal.
  request.log.error((error.cause instanceof Error ? error.cause : error).stack);
  return reply.code(500).send({ message: 'The server ran into a problem' });
}
