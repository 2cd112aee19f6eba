import type { PlatformReply } from '../http/platform.ts';
import { readJson } from '../http/readJson.ts';

/** A JSON object that came from outside. */
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The id of a record, which is `_id` as specified, or `id`. */
export function idOf(record: unknown): string | undefined {
  const id = isFields(record) ? (record._id ?? record.id) : undefined;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

export function parseFields(json: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The platform's answer, if it is the API's JSON. */
export function readReply({ headers, body }: PlatformReply): Fields | undefined {
  const value = readJson(headers, body);
  return isFields(value) ? value : undefined;
}
