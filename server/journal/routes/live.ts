import { z } from 'zod';
import { hasFlagsSince } from '../../watch/flags/flags.ts';
import * as input from '../input.ts';
import { hasCasesSince } from '../cases/listing.ts';
import { changesSince, resourcesChangedSince } from '../store/entries.ts';
import { hasNotesSince } from '../store/notes.ts';
import { ACCOUNT_LISTS, isAccount, subjectOf } from '../store/subject.ts';
import type { Call } from './call.ts';

const MAX_CHANGES = 200;
const MAX_ITEMS = 200;

const poll = z.object({
  tab: input.identifier,
  since: input.position.optional(),
  queue: z
    .object({
      name: input.identifier,
      items: z.array(z.object({ resource: input.identifier, id: input.identifier })).max(MAX_ITEMS),
      take: z.int().min(0).max(MAX_ITEMS),
    })
    .optional(),
});

export function answerPoll(call: Call): object {
  const { store, queues, caller, body } = call;
  const position = store.clock.now();
  const { tab, since = position, queue } = poll.parse(body);
  const changes = changesSince(store, caller, since, MAX_CHANGES);

  // What a colleague has just decided and let go of is still on this tab's list.
  const decided = new Set(changes.map(({ resource, recordId }) => recordId && subjectOf(resource, recordId)));
  const wanted = queue && {
    ...queue,
    items: queue.items.filter(({ resource, id }) => !decided.has(subjectOf(resource, id))),
  };

  const changed = [
    ...(changes.length > 0 ? [...listsChanged(call, since), 'history'] : []),
    ...(hasNotesSince(store, caller.scope, since) ? ['notes'] : []),
    ...(hasCasesSince(store, caller.scope, since) ? ['cases'] : []),
    ...(hasFlagsSince(store, caller.scope, since) ? ['flags'] : []),
  ];
  return { position, changes, changed, ...queues.deal(caller, tab, wanted) };
}

function listsChanged({ store, caller }: Call, since: number): Set<string> {
  const resources = resourcesChangedSince(store, caller, since);
  return new Set(resources.flatMap((resource) => (isAccount(resource) ? ACCOUNT_LISTS : resource)));
}
