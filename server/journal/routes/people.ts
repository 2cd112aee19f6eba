import { z } from 'zod';
import { endpoints } from '../../../src/dataProvider/endpoints.ts';
import {
  isTypedAs,
  type ErasurePlan,
  type ErasureRequest,
} from '../../../src/dataProvider/journal/people.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { isCopied } from '../cases/evidence.ts';
import * as input from '../input.ts';
import {
  beginErasure,
  erasureOf,
  findUnfinished,
  finishErasure,
  listErasures,
  rememberedBy,
  toErasure,
} from '../people/erasures.ts';
import { findObstacles } from '../people/guards.ts';
import { copiesWith, heldAmong } from '../people/heldCopies.ts';
import { keptOf } from '../people/kept.ts';
import { NOBODY, readCampus, survey, type Survey } from '../people/survey.ts';
import { Traces } from '../people/Traces.ts';
import { subjectOf } from '../store/subject.ts';
import type { Call, Handler } from './call.ts';

const posts = z.array(
  z.object({
    resource: z.enum(Object.keys(endpoints).filter(isCopied)),
    id: input.identifier,
  }),
);
const optionalKey = z.string().max(500).default('');
const ofPerson = z
  .object({
    id: optionalKey,
    email: optionalKey,
    posts: posts.default([]),
    withNotes: z.boolean().default(false),
  })
  .refine(({ id, email }) => id || email, 'Give an id or an email');
const request = z.object({ person: input.identifier, threads: posts.max(1000).optional() });
const confirmed = request.extend({ typedName: z.string().max(1000) });

export const postPersonData: Handler = async ({ store, upkeep, caller, body }) => {
  const { id, email, posts, withNotes } = ofPerson.parse(body);
  // So that no copy is read past its days.
  await upkeep.sweep();
  const traces = new Traces({
    ...NOBODY,
    ids: id ? [id] : [],
    emails: email ? [email.toLowerCase()] : [],
    posts: posts.map((post) => subjectOf(post.resource, post.id)),
  });
  return { data: keptOf(store, caller.scope, traces, withNotes) };
};

/** Reads the platform, and gives what surveys the journal beside it: at once, or inside a commit. */
async function readFor(call: Call, { person, threads = [] }: ErasureRequest): Promise<() => Survey> {
  const {
    store,
    upkeep,
    caller: { scope },
    originals,
  } = call;
  const earlier = (): ReturnType<typeof rememberedBy> => rememberedBy(findUnfinished(store, scope, person));
  // A sweep is what notices a clock that has jumped.
  const [campus] = await Promise.all([
    readCampus(originals(), [...threads, ...(earlier()?.threads ?? [])]),
    upkeep.sweep(),
  ]);
  return () => survey(store, scope, person, campus, earlier());
}

export const postErasurePlan: Handler = async (call) => {
  const {
    store,
    caller: { scope },
  } = call;
  const { traces, ...found } = (await readFor(call, request.parse(call.body)))();
  const held = heldAmong(store, copiesWith(store, scope, traces));
  return { data: { ...found, held, obstacles: findObstacles(store, scope, traces) } satisfies ErasurePlan };
};

export const getErasures: Handler = ({ store, caller, query }) => {
  const { person } = request.partial().parse(query);
  return { data: listErasures(store, caller.scope, person).map(toErasure) };
};

export const postErasure: Handler = async (call) => {
  const { typedName, ...asked } = confirmed.parse(call.body);
  const look = await readFor(call, asked);
  return call.commits.commit(() => {
    const found = look();
    if (!isTypedAs(typedName, found.name)) input.refuse(phrase('journal.wrongName'));
    return {
      data: { ...toErasure(beginErasure(call.store, call.caller.scope, found)), deletes: found.deletes },
    };
  });
};

/** Asking again, as after a lost answer, gives the receipt that is stored. */
export const postErasureFinish: Handler = async (call) => {
  const { store, upkeep, caller, id } = call;
  const begun = toErasure(erasureOf(store, caller.scope, id));
  if (begun.receipt) return { data: begun };
  const look = await readFor(call, { person: begun.person });
  return upkeep.erase(() => {
    const row = erasureOf(store, caller.scope, id);
    return { data: row.receipt ? toErasure(row) : finishErasure(store, caller, row, look()) };
  });
};
