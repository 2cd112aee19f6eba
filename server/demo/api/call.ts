import type { FastifyRequest } from 'fastify';
import type { Database } from '../db/open.ts';
import type { User } from '../db/schema.ts';

export interface Storage {
  db: Database;
  uploadsDir: string;
}

/** A request by a signed-in admin whose role allows it. */
export interface Call extends Storage {
  admin: User;
  request: FastifyRequest<{ Params: { id: string } }>;
}

/** A buffer is JSON that is ready to send. */
export type Handler = (call: Call) => object | Promise<object>;
