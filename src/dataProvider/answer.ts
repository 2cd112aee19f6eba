import { isObject, type Json } from './values.ts';

/** All that the console reads of a response, as plain values, which a worker can hand over. */
export interface Answer {
  ok: boolean;
  status: number;
  body: string;
  retryAfter: string | null;
  journalPosition: string | null;
  journalEntry: string | null;
}

export async function toAnswer(response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  return {
    ok,
    status,
    // In one go, which is quicker than `text()` on a page of 1,000 rows.
    body: new TextDecoder().decode(await response.arrayBuffer()),
    retryAfter: headers.get('Retry-After'),
    journalPosition: headers.get('Journal-Position'),
    journalEntry: headers.get('Journal-Entry'),
  };
}

export function parseObject(body: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(body);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
