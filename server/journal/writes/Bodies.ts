import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { parse as parseForm } from 'node:querystring';
import { phrase } from '../../../src/dataProvider/messages.ts';
import type { Json } from '../../../src/dataProvider/values.ts';
import { Refusal } from '../../http/errors.ts';
import { parseFields } from '../fields.ts';

/** The most that a browser sends from a closing tab. */
const SMALL_BYTES = 64 * 1024;
const MAX_BYTES = 4 * 1024 * 1024;
const MAX_HELD_BYTES = 8 * MAX_BYTES;
/** An empty object is two bytes to send, and dozens to hold. */
const MAX_VALUES = 200_000;

export const hasSmallBody = (headers: IncomingHttpHeaders): boolean =>
  !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= SMALL_BYTES;

/** The bodies of the writes under way, within limits for each and for all together. */
export class Bodies {
  #heldBytes = 0;

  /** The body counts as held until `use` has finished. */
  async hold<Result>(request: IncomingMessage, use: (body: Buffer) => Promise<Result>): Promise<Result> {
    let counted = 0;
    const count = (size: number): void => {
      if (size > MAX_BYTES) throw new Refusal(413, phrase('journal.tooLarge'));
      if (size <= Math.max(counted, SMALL_BYTES)) return;
      if (this.#heldBytes + size - counted > MAX_HELD_BYTES) {
        throw new Refusal(429, phrase('journal.busy'), {}, { 'retry-after': '1' });
      }
      this.#heldBytes += size - counted;
      counted = size;
    };
    try {
      return await use(await read(request, count));
    } finally {
      this.#heldBytes -= counted;
      // The rest of a refused body is read and dropped, or its sender would not get the answer.
      request.resume();
    }
  }
}

async function read(request: IncomingMessage, count: (size: number) => void): Promise<Buffer> {
  count(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    count((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function readFields(headers: IncomingHttpHeaders, body: Buffer): Json {
  const text = body.toString();
  if (headers['content-type']?.startsWith('application/x-www-form-urlencoded')) return parseForm(text);
  if (countValues(text) > MAX_VALUES) {
    throw new Refusal(413, phrase('journal.tooManyValues', { limit: MAX_VALUES }));
  }
  return parseFields(text) ?? {};
}

/** Without parsing, which is what takes the memory: each value follows a bracket or a comma. */
function countValues(json: string): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === '{' || character === '[' || character === ',')) count++;
  }
  return count;
}
