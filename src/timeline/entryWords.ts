import type { Entry, JobSummary, Outcome } from '../dataProvider/journal/entries.ts';
import { text } from '../dataProvider/values.ts';
import { translateWords } from '../i18n/errors.ts';
import { messageKey, translate, type MessageKey } from '../i18n/index.ts';
import { declarationOf } from '../resources/index.ts';
import { capitalise, type Noun } from '../ui/words.ts';
import { occasionName } from '../views/writes/reasons/occasions.ts';

export const ENTRIES: Noun = { one: messageKey('journal.entry'), many: messageKey('journal.entries') };

const OUTCOMES: Outcome[] = ['done', 'refused', 'unknown'];

export const outcomeLabel = (outcome: Outcome): string => translate(`journal.outcome.${outcome}`);

/** What the journal itself keeps, and has entries for. */
const OWN_RECORDS = new Map<string, { list: MessageKey; one: MessageKey }>([
  ['watchlist', { list: 'flags.list.title', one: 'flags.list.one' }],
  ['flags', { list: 'flags.title', one: 'flags.one' }],
  ['warnings', { list: 'reasons.warn.list', one: 'reasons.warn.one' }],
  ['ready-reasons', { list: 'reasons.edit.title', one: 'reasons.edit.one' }],
  ['erasures', { list: 'personData.erasures', one: 'personData.person' }],
  ['rosters', { list: 'roster.title', one: 'roster.noun' }],
  ['colleagues', { list: 'journal.colleagues', one: 'journal.colleague' }],
  ['case-categories', { list: 'journal.categories', one: 'journal.category' }],
]);
const OWN_FIELDS = new Map<string, MessageKey>([
  ['urgent', 'common.urgent'],
  ['fileName', 'roster.facts.fileName'],
  ['emails', 'roster.facts.emails'],
  ['endsOn', 'roster.endsOn'],
  ['automatic', 'roster.facts.automatic'],
  ['fine', 'flags.fine'],
  ['reasons', 'reasons.edit.title'],
  ['name', 'journal.categoryName'],
  ['days', 'journal.categoryDays'],
]);

export function listLabel(resource: string): string {
  const list = declarationOf(resource);
  return list
    ? translate.declared(list.label)
    : translate.declared(OWN_RECORDS.get(resource)?.list ?? resource);
}

/** Students and alumni share a call, so a script's entry may name either list for an account. */
export function nounOf(resource: string): string {
  const list = declarationOf(resource);
  if (!list) return translate(OWN_RECORDS.get(resource)?.one ?? 'journal.record');
  return list.isPerson ? translate('journal.account') : translate.declared(list.noun.one);
}

export const adminName = ({ name, email }: Entry['admin']): string =>
  name || email || translate('journal.someone');

/** A script gives no name. */
export const recordName = ({ name, recordId, resource }: Entry): string =>
  resource === 'ready-reasons'
    ? occasionName(recordId)
    : name || recordId || translate('journal.newRecord', { noun: nounOf(resource) });

/** What tells an account from another of its name. The id serves once the email has been erased. */
export const accountMark = ({ resource, name, author, recordId }: Entry): string =>
  (declarationOf(resource)?.isPerson ?? resource === 'warnings') && name !== ''
    ? author.email || recordId
    : '';

export type Deed = Pick<Entry, 'action' | 'outcome'> & Partial<Pick<Entry, 'verb' | 'resource'>>;

/** Only what was carried out is told in the past tense. */
export function actionLabel({ action, outcome, verb, resource = '' }: Deed): string {
  // A script's entry has the action's name in the endpoint table, in place of its declared words.
  const declared = declarationOf(resource)?.rowActions.find((other) => other.action === verb);
  if (resource === 'erasures') return translate('personData.erased');
  if (resource === 'colleagues') return translate('journal.markedGone');
  if (resource === 'warnings')
    return translate(`reasons.warn.${action === 'create' ? 'given' : 'withdrawn'}`);
  if (verb) return translate.declared(declared?.verb ?? verb);
  return translate(`journal.${outcome === 'done' ? 'done' : 'tried'}.${action}`);
}

export const whyRefused = ({ phrase, message }: Entry): string => translateWords(phrase ?? message);

export const labelled = (label: string, value: string): string =>
  translate('journal.labelled', { label, value });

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
    const field = fields.find((other) => other.source === source);
    const words = (value: unknown): string => {
      if (typeof value === 'boolean') return translate(value ? 'common.yes' : 'common.no');
      if (source !== 'status' || text(value) === '') return text(value);
      if (value === 'gone') return translate('journal.gone');
      return field?.text({ id: '', status: value }) ?? capitalise(text(value));
    };
    const known = field?.label ?? OWN_FIELDS.get(source);
    const label = known ? translate.declared(known) : capitalise(source);
    const change = { source, label, before: words(before[source]), after: words(after[source]) };
    return change.before === change.after && source !== 'status' ? [] : change;
  });
}

/** One side of all the changes. */
export const describeSide = (entry: Entry, side: 'before' | 'after', separator = '; '): string =>
  changesOf(entry)
    .filter((change) => change[side] !== '')
    .map((change) => (change.source === 'status' ? change[side] : labelled(change.label, change[side])))
    .join(separator);

/** What it was and became, in a line. */
export function describeChange(entry: Entry): string {
  if (entry.action === 'delete') return entry.copyState === 'kept' ? translate('journal.copyKept') : '';
  return changesOf(entry)
    .map(({ source, label, before, after }) => {
      const change =
        before === '' ? after : translate(after ? 'journal.change' : 'journal.emptied', { before, after });
      return source === 'status' ? change : labelled(label, change);
    })
    .join('; ');
}

export const describeCounts = ({ counts }: JobSummary): string =>
  OUTCOMES.filter((outcome) => counts[outcome] > 0)
    .map((outcome) => translate(`journal.counts.${outcome}`, { count: counts[outcome] }))
    .join(', ');
