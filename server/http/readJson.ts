import type { OutgoingHttpHeaders } from 'node:http';
import { brotliDecompressSync, unzipSync } from 'node:zlib';

const DECOMPRESSORS = new Map<string, (body: Buffer) => Buffer>([
  ['gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

/** The value in a reply's body, compressed or not. Undefined if it is not JSON. */
export function readJson(headers: Pick<OutgoingHttpHeaders, 'content-encoding'>, body: Buffer): unknown {
  const decompress = DECOMPRESSORS.get(String(headers['content-encoding']).toLowerCase());
  try {
    return JSON.parse(new TextDecoder().decode(decompress?.(body) ?? body));
  } catch {
    return undefined;
  }
}
