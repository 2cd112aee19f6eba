import type { FastifyRequest } from 'fastify';

/** Holds what only the console knows about a write. It is for the journal, and never for the platform. */
export const CONTEXT_HEADER = 'journal-context';

/** The headers that go when a body does. */
export const OF_THE_BODY = /^(content-.*|transfer-encoding)$/;

/** The body of such a request is the copy of what it deletes. */
export const carriesCopy = ({ method, headers }: FastifyRequest): boolean =>
  method === 'DELETE' && headers[CONTEXT_HEADER] !== undefined;
