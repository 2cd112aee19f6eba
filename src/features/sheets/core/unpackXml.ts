import { Unzip, UnzipInflate } from 'fflate';
import { MAX_BYTES, SheetError } from './sheet.ts';

const MAX_UNPACKED_BYTES = 5 * MAX_BYTES;

/** Deflate expands a thousandfold at most, so one step overshoots the limit by 16 MB at most. */
const STEP_BYTES = 16 * 1024;

/** Lists a sheet's drawings, comments and pivot tables. Without the list, they are not read. */
const SHEET_ATTACHMENTS = /sheets\/_rels\//;

/** Counts the bytes as they come out, because the sizes that an archive declares can be false. */
export function unpackXml(bytes: Uint8Array): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let unpackedBytes = 0;

  const archive = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name) || SHEET_ATTACHMENTS.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(entry.name, concat(chunks));
    };
    entry.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unpackedBytes > MAX_UNPACKED_BYTES) {
      throw new SheetError('sheets.faults.unpacked', { max: MAX_UNPACKED_BYTES / 2 ** 20 });
    }
  }
  return parts;
}

function concat(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
