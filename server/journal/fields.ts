import { isObject, type Json } from '../../src/dataProvider/values.ts';
import type { PlatformReply } from '../http/platform.ts';
import { readJson } from '../http/readJson.ts';

/** The id of a record, which is `_id` as specified, or `id`. */
export function idOf(record: unknown): string | undefined {
  const id = isObject(record) ? (record._id ?? record.id) : undefined;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

export function parseFields(json: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The platform's answer, if it is the API's JSON. */
export function readReply({ headers, body }: PlatformReply): Json | undefined {
  const value = readJson(headers, body);
  return isObject(value) ? value : undefined;
}
