import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { phrase } from '../../src/dataProvider/messages.ts';
import { jsonReply } from '../http/platform.ts';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer | Readable;
}

export const UNREACHABLE = jsonReply(502, phrase('platformUnreachable'));

/** Most bodies arrive with their headers, and are cheaper to pass on whole than to stream. */
export function asItCame(response: IncomingMessage): Answer {
  const whole = response.complete && response.readableLength > 0 ? (response.read() as Buffer) : undefined;
  return { status: response.statusCode ?? 502, headers: response.headers, body: whole ?? response };
}

export const readWhole = async (body: Answer['body']): Promise<Buffer> =>
  Buffer.isBuffer(body) ? body : Buffer.concat((await body.toArray()) as Buffer[]);
