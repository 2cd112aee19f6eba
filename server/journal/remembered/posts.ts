/** Finds the deleted posts whose copies hold a lead. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { endpointOf, endpoints, isByMembers, textFieldsOf } from '../../../src/dataProvider/endpoints.ts';
import type { DeletedPost } from '../../../src/dataProvider/journal/remembered.ts';
import { object, text } from '../../../src/dataProvider/values.ts';
import { mentionsIn, typedLead } from '../../../src/text/leads.ts';
import { MAX_QUERY_LENGTH } from '../../../src/text/terms.ts';
import type { Handler } from '../routes/call.ts';
import { findCopy } from '../store/entries.ts';
import type { Store } from '../store/Store.ts';

const POST_LISTS = Object.keys(endpoints).filter((name) => isByMembers(endpointOf(name)));
/** Reading holds up every request, and a copy can be 4 MB. */
const READ_OF_COPY = 50_000;
const READ_AT_A_TIME = 100;

const sought = z.object({ lead: z.string().min(1).max(MAX_QUERY_LENGTH) });

/** Each copy's keys, by scope and entry. They are in memory alone, so erasing a copy leaves nothing on disk. */
const known = new WeakMap<Store, Map<string, Map<string, string[]>>>();

function keysIn(store: Store, { id, resource }: DeletedPost): string[] {
  const copy = findCopy(store, Number(id)) ?? {};
  const replies = Array.isArray(copy.replies) ? copy.replies.map((reply) => object(reply).replyText) : [];
  const texts = [...textFieldsOf(endpointOf(resource)).map((field) => copy[field]), ...replies].map(text);
  let room = READ_OF_COPY;
  const read = texts.map((one) => one.slice(0, Math.max(0, (room -= one.length) + one.length)));
  return [...new Set(read.flatMap((one) => mentionsIn(one).map(({ key }) => key)))];
}

/** Newest first, and each post once. */
function listDeletedPosts({ db }: Store, scope: string): DeletedPost[] {
  const row = db.get<{ posts: string }>(
    `SELECT json_group_array(json_object(
       'id', CAST(id AS TEXT), 'resource', resource, 'name', coalesce(name, ''), 'at', at
     ) ORDER BY id DESC) AS posts FROM (
       SELECT min(id) AS id, resource, name, entries.at FROM copies INDEXED BY copies_at
       CROSS JOIN entries ON id = entryId
       WHERE scope = ? AND outcome = 'done' AND resource IN (SELECT value FROM json_each(?)) GROUP BY subject
     )`,
    [scope, JSON.stringify(POST_LISTS)],
  );
  return JSON.parse(row?.posts ?? '[]') as DeletedPost[];
}

export const getDeletedPosts: Handler = async ({ store, caller: { scope }, query }) => {
  const key = typedLead(sought.parse(query).lead)?.key;
  if (key === undefined) return { data: [] };

  const ofScopes = known.get(store) ?? new Map<string, Map<string, string[]>>();
  const keysOf = ofScopes.get(scope) ?? new Map<string, string[]>();
  known.set(store, ofScopes.set(scope, keysOf));

  const posts = listDeletedPosts(store, scope);
  const kept = new Set(posts.map(({ id }) => id));
  for (const id of keysOf.keys()) if (!kept.has(id)) keysOf.delete(id);
  let read = 0;
  for (const post of posts) {
    if (keysOf.has(post.id)) continue;
    keysOf.set(post.id, keysIn(store, post));
    if (++read % READ_AT_A_TIME === 0) await nextTurn();
  }
  // A match is read again, in case part of its copy has been erased since.
  return {
    data: posts.filter((post) => keysOf.get(post.id)?.includes(key) && keysIn(store, post).includes(key)),
  };
};
