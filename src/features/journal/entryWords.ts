import type { Action, Entry, JobSummary, Outcome } from '../../dataProvider/journal/entries.ts';
import { text } from '../../dataProvider/values.ts';
import { declarationOf } from '../../resources/index.ts';
import type { Tone } from '../../ui/tone.ts';
import { grouped } from '../../i18n/index.ts';
import { capitalise } from '../../ui/words.ts';

export const ACTION_WORDS: Record<Action, { done: string; tone: Tone }> = {
  approve: { done: 'approved', tone: 'green' },
  reject: { done: 'rejected', tone: 'red' },
  delete: { done: 'deleted', tone: 'red' },
  create: { done: 'created', tone: 'blue' },
  update: { done: 'updated', tone: 'blue' },
};

export const OUTCOME_WORDS: Record<Outcome, string> = {
  done: 'Done',
  refused: 'Refused',
  unknown: 'Outcome unknown',
};

export const listLabel = (resource: string): string => declarationOf(resource)?.label ?? resource;

/** Students and alumni share a call, so a script's entry may name either list for an account. */
export function nounOf(resource: string): string {
  const list = declarationOf(resource);
  return list?.isPerson ? 'account' : (list?.noun.one ?? 'record');
}

export const adminName = ({ name, email }: Entry['admin']): string => name || email || 'Someone';

/** A script gives no name. */
export const recordName = ({ name, recordId, resource }: Entry): string =>
  name || recordId || `New ${nounOf(resource)}`;

/** Only what was carried out is told in the past tense. */
export const actionLabel = ({ action, outcome }: Pick<Entry, 'action' | 'outcome'>): string =>
  capitalise(outcome === 'done' ? ACTION_WORDS[action].done : action);

export interface FieldChange {
  source: string;
  label: string;
  /** Empty when it is not known. */
  before: string;
  after: string;
}

export function changesOf({ resource, before, after }: Entry): FieldChange[] {
  const fields = declarationOf(resource)?.fields ?? [];
  return Object.keys({ ...before, ...after }).flatMap((source) => {
    const words = (value: unknown): string => {
      const plain = typeof value === 'boolean' ? (value ? 'Yes' : 'No') : text(value);
      return source === 'status' ? capitalise(plain) : plain;
    };
    const label = fields.find((field) => field.source === source)?.label ?? capitalise(source);
    const change = { source, label, before: words(before[source]), after: words(after[source]) };
    return change.before === change.after && source !== 'status' ? [] : change;
  });
}

/** One side of all the changes. */
export const describeSide = (entry: Entry, side: 'before' | 'after', separator = '; '): string =>
  changesOf(entry)
    .filter((change) => change[side] !== '')
    .map((change) => (change.source === 'status' ? change[side] : `${change.label}: ${change[side]}`))
    .join(separator);

/** What it was and became, in a line. */
export function describeChange(entry: Entry): string {
  if (entry.action === 'delete') return entry.copyState === 'kept' ? 'Copy kept' : '';
  return changesOf(entry)
    .map(({ source, label, before, after }) => {
      const change = before === '' ? after : `${before} → ${after || 'empty'}`;
      return source === 'status' ? change : `${label}: ${change}`;
    })
    .join('; ');
}

export const describeCounts = ({ counts }: JobSummary): string =>
  (['done', 'refused', 'unknown'] as const)
    .flatMap((outcome) => (counts[outcome] > 0 ? `${grouped(counts[outcome])} ${outcome}` : []))
    .join(', ');
