import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '../http/errors.ts';

/** No SVG, which can carry a script. */
const RASTER_TYPES = new Set(['png', 'apng', 'jpg', 'gif', 'webp', 'avif', 'bmp']);

/** Stores an image, judged by its content and not by its name, and returns its URL. */
export async function saveImage(uploadsDir: string, content: Buffer): Promise<string> {
  const type = await fileTypeFromBuffer(content);
  if (!type || !RASTER_TYPES.has(type.ext)) {
    throw new Refusal(415, 'The picture must be a PNG, JPEG, GIF, WebP, AVIF or BMP image');
  }
  const name = `${randomUUID()}.${type.ext}`;
  await writeFile(join(uploadsDir, name), content, { flush: true });
  return `/api/uploads/${name}`;
}

export function removeImage(uploadsDir: string, url: string): Promise<void> {
  return rm(join(uploadsDir, basename(url)), { force: true });
}
