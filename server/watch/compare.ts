/** What a read means, given what was known. Nothing here reads a clock or a database. */
import { hash } from 'node:crypto';
import type { Row } from '../../src/dataProvider/records.ts';

/** How far ahead of ours the platform's clock may be. */
const CLOCK_SLACK_MS = 60_000;

export const fingerprintOf = (value: unknown): string =>
  hash('sha1', JSON.stringify(value), 'base64').slice(0, 12);

export interface Comparison {
  /** The fingerprints of the rows that are unseen or have changed. */
  changed: Map<string, string>;
  unseen: Row[];
}

export function compare(known: ReadonlyMap<string, string>, rows: Row[]): Comparison {
  const prints = rows.map((row) => [row.id, fingerprintOf(row)] as const);
  return {
    changed: new Map(prints.filter(([id, print]) => known.get(id) !== print)),
    unseen: rows.filter(({ id }) => !known.has(id)),
  };
}

/** Until a list has been read to its end, only its date can tell that an unseen row is new. */
export function arrivalsAmong(unseen: Row[], firstReadSince: string | null, now: number): Row[] {
  if (firstReadSince === null) return unseen;
  return unseen.filter(({ createdAt }) => {
    const at = Date.parse(String(createdAt));
    return at > Date.parse(firstReadSince) && at < now + CLOCK_SLACK_MS;
  });
}

export interface Ends {
  totalBefore: number | null;
  total: number;
  unseen: number;
  /** Whether the pages at both ends hold the same rows as last time. */
  areAsBefore: boolean;
}

/** Whether a read of a list's ends leaves room for a row that came or went somewhere between them. */
export function hidesChange({ totalBefore, total, unseen, areAsBefore }: Ends): boolean {
  return totalBefore === null || total !== totalBefore + unseen || (unseen === 0 && !areAsBefore);
}

/**
 * Which of the rows that a complete read lacks are gone. Pages can shift under a read, and a platform in trouble
 * may list nothing, so a row must be missed twice unless one reply had rows and held them all.
 */
export function goneAmong(
  missing: string[],
  missedBefore: ReadonlySet<string>,
  wasOneReply: boolean,
): string[] {
  return wasOneReply ? missing : missing.filter((id) => missedBefore.has(id));
}
