import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '../http/errors.ts';
import { IMAGE_FORMATS } from './imageFormats.ts';

/** Stores an image, judged by its content and not by its name, and returns its URL. */
export async function saveImage(uploadsDir: string, content: Buffer): Promise<string> {
  const type = await fileTypeFromBuffer(content);
  const isWhole = type && IMAGE_FORMATS[type.ext];
  if (!isWhole) throw new Refusal(415, 'The picture must be a PNG, JPEG, GIF, WebP, AVIF or BMP image');
  if (!isWhole(content))
    throw new Refusal(415, 'The picture’s file is cut off. Choose it again, or another.');

  const name = `${randomUUID()}.${type.ext}`;
  await writeFile(join(uploadsDir, name), content, { flush: true });
  return urlOfImage(name);
}

export function urlOfImage(name: string): string {
  return `/api/uploads/${name}`;
}

export function removeImage(uploadsDir: string, url: string): Promise<void> {
  return rm(join(uploadsDir, basename(url)), { force: true });
}
