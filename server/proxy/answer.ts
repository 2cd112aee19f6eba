import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { phrase } from '../../src/dataProvider/messages.ts';
import { Refusal } from '../http/errors.ts';
import { jsonReply } from '../http/platform.ts';
import { MAX_REPLY_BYTES, MAX_REPLY_MB } from '../http/readJson.ts';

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

/** Rejects with a Refusal, and hangs up, as soon as the body is past the limit. */
export async function readWhole(body: Answer['body']): Promise<Buffer> {
  if (Buffer.isBuffer(body)) return body;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Refusal(502, phrase('replyTooLarge', { megabytes: MAX_REPLY_MB }));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
