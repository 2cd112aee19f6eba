import type { OutgoingHttpHeaders } from 'node:http';
import { brotliDecompressSync, unzipSync } from 'node:zlib';

/** The most of a reply that this server holds, as it came or unpacked. */
export const MAX_REPLY_MB = 8;
export const MAX_REPLY_BYTES = MAX_REPLY_MB * 1024 * 1024;
/** Parsed, an empty object takes twenty times its three bytes. */
const MAX_VALUES = 500_000;

const DECOMPRESSORS = new Map<string, (body: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ['gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

/** The value in a reply's body, compressed or not. Undefined if it is not JSON, or is past the limits. */
export function readJson(headers: Pick<OutgoingHttpHeaders, 'content-encoding'>, body: Buffer): unknown {
  const decompress = DECOMPRESSORS.get(String(headers['content-encoding']).toLowerCase());
  try {
    const json = decompress?.(body, { maxOutputLength: MAX_REPLY_BYTES }) ?? body;
    return countValues(json) > MAX_VALUES ? undefined : JSON.parse(new TextDecoder().decode(json));
  } catch {
    return undefined;
  }
}

const [QUOTE, BACKSLASH, BRACE, BRACKET, COMMA] = Buffer.from('"\\{[,');

/** Roughly. What is inside a string does not count, or one person's text could make a whole list unreadable. */
function countValues(json: Buffer): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (!isInString && (byte === BRACE || byte === BRACKET || byte === COMMA)) count++;
  }
  return count;
}
