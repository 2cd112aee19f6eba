/** What the routes of cases take. */
import { z } from 'zod';
import { CASE_LIMITS, CASE_SORTS } from '../../../src/dataProvider/journal/caseFile.ts';
import { replies, type Reply, type Row } from '../../../src/dataProvider/records.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { isCopied } from '../cases/evidence.ts';
import * as input from '../input.ts';

const { identifier, filled, textUpTo } = input;

const STATES = ['new', 'inProgress', 'closed'] as const;

const isDay = (text: string): boolean =>
  z.iso.date().safeParse(text).success && text >= '2000' && text < '3000';
const day = z.string().refine((text) => isDay(text) || input.refuse(phrase('journal.notADay')));
const target = z.object({ resource: identifier, recordId: identifier });
const fields = z.record(z.string(), z.unknown());

const link = target
  .extend({
    name: input.label,
    reply: fields
      .transform((reply) => replies([{ name: reply.author, ...reply }], '')[0] as Reply)
      .optional(),
    saw: fields.transform((row) => row as Row).optional(),
    flag: identifier.optional(),
  })
  .refine(({ resource, reply }) => !reply || isCopied(resource), 'Only a post has replies');

const ofStartOrChange = z.object({
  title: filled(textUpTo(CASE_LIMITS.title, 'journal.longTitle').trim(), 'journal.emptyTitle'),
  category: identifier,
  isUrgent: z.boolean(),
  state: z.enum(STATES),
  outcome: textUpTo(CASE_LIMITS.outcome, 'journal.longOutcome').trim(),
  owner: identifier.nullable(),
  dueDay: day.nullable(),
  link,
  join: z.object({ key: identifier, copies: z.int().min(1).optional() }),
});

export const start = ofStartOrChange
  .extend({ note: textUpTo(10_000, 'journal.longNote').trim(), key: input.clientKey })
  .partial()
  .refine(
    (asked) => !!(asked.title ?? asked.link ?? asked.join) || input.refuse(phrase('journal.emptyTitle')),
  );

export const change = ofStartOrChange
  .extend({ unlink: identifier, leave: identifier, seen: input.position })
  .partial();

export const changeByReport = ofStartOrChange
  .pick({ state: true, outcome: true, owner: true, link: true })
  .extend({ unlink: target, seen: input.position })
  .partial()
  .extend({ reports: z.int().min(1) });

export const several = z.object({ ids: z.array(identifier).min(1).max(1000) });
export const reassignment = several.extend({ owner: identifier.nullable() });
export const taking = z.object({ kind: z.enum(['printed', 'exported']) });

export const query = z
  .object({
    q: input.search,
    state: z.enum([...STATES, 'open']),
    owner: identifier,
    category: identifier,
    isUrgent: z.stringbool(),
    isOverdue: z.stringbool(),
    needsOwner: z.stringbool(),
    report: identifier,
    flag: identifier,
    person: input.identifiers,
    ...target.shape,
    dueDay_gte: z.iso.date(),
    dueDay_lte: z.iso.date(),
    arrivedDay_gte: z.iso.date(),
    arrivedDay_lte: z.iso.date(),
  })
  .partial()
  .extend({
    ...input.paging.shape,
    sort: z.enum(CASE_SORTS).default('priority'),
    order: z.enum(['ASC', 'DESC']).default('ASC'),
  })
  .refine(({ recordId, resource }) => !recordId === !resource, 'A recordId and its resource go together');

const isDays = (days: unknown): boolean => z.int().min(0).max(CASE_LIMITS.days).safeParse(days).success;

export const category = z.object({
  name: filled(textUpTo(CASE_LIMITS.categoryName, 'journal.longCategory').trim(), 'journal.emptyCategory'),
  days: z.custom<number>(
    (days) => isDays(days) || input.refuse(phrase('journal.notDays', { limit: CASE_LIMITS.days })),
  ),
});
