import { z } from 'zod';
import { dayAhead, ROSTER_DAYS } from '../../../src/dataProvider/journal/rosters.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { MAX_ROWS } from '../../../src/dataProvider/readAll.ts';
import { Refusal } from '../../http/errors.ts';
import * as input from '../../journal/input.ts';
import type { Call, Handler } from '../../journal/routes/call.ts';
import { ACCOUNT_LISTS } from '../../journal/store/subject.ts';
import { watchStateOf } from '../store/accounts.ts';
import * as rosters from './store.ts';

/** Room for as many emails as a file can have rows. */
export const ROSTER_BODY_LIMIT = 8 * 1024 * 1024;

const lastDay = z
  .string()
  .refine(
    (day) =>
      (z.iso.date().safeParse(day).success && day >= dayAhead(0)) ||
      input.refuse(phrase('journal.rosterDay')),
  );

const newRoster = z.object({
  id: z.enum(ACCOUNT_LISTS),
  version: input.position.nullish(),
  fileName: input.label.pipe(z.string().min(1)),
  emails: z
    .array(z.string().trim().max(1000).includes('@'))
    .refine(
      ({ length }) =>
        (length > 0 && length <= MAX_ROWS) || input.refuse(phrase('journal.rosterSize', { limit: MAX_ROWS })),
    ),
  tabs: z.array(z.object({ name: input.label, count: input.position })).max(1000),
  endsOn: lastDay.optional(),
});

const change = z.object({
  version: input.position,
  endsOn: lastDay.optional(),
  isAutomatic: z.boolean().optional(),
});

function rosterOf({ store, caller }: Call, list: string): rosters.RosterState {
  const roster = rosters.findRoster(store, { scope: caller.scope, list });
  if (!roster) throw new Refusal(404, phrase('journal.noRoster'));
  return roster;
}

const described = (call: Call, list: string): object => ({
  data: rosters.describeRoster(call.store, rosterOf(call, list)),
});

function refuseUnseen(kept: rosters.RosterState | undefined, seen: number | null | undefined): void {
  if (kept && kept.version !== seen)
    throw new Refusal(409, phrase('journal.rosterChanged', { name: kept.keptBy }));
}

export const getRosters: Handler = ({ store, caller }) => ({
  data: rosters.listRosters(store, caller.scope).map((roster) => rosters.describeRoster(store, roster)),
});

export const getRoster: Handler = (call) => {
  const roster = rosterOf(call, call.id);
  return {
    data: { ...rosters.describeRoster(call.store, roster), emails: rosters.emailsOf(call.store, roster) },
  };
};

export const postRoster: Handler = async (call) => {
  const { store, commits, upkeep, caller, body } = call;
  const { id: list, version, endsOn = dayAhead(ROSTER_DAYS), ...roster } = newRoster.parse(body);
  const reply = await commits.commit(() => {
    refuseUnseen(rosters.findRoster(store, { scope: caller.scope, list }), version);
    rosters.keepRoster(store, caller, { ...roster, list, endsOn });
    return described(call, list);
  });
  // The last version's emails are in the write-ahead log until then.
  await upkeep.sweep();
  return reply;
};

export const putRoster: Handler = async (call) => {
  const { store, commits, watch, caller, id: list, body } = call;
  const { version, endsOn, isAutomatic } = change.parse(body);
  const reply = await commits.commit(() => {
    const roster = rosterOf(call, list);
    // Switching it off is never held up.
    if (isAutomatic !== false || endsOn) refuseUnseen(roster, version);
    if (rosters.hasEnded(roster)) throw new Refusal(409, phrase('journal.rosterEnded'));
    if (isAutomatic && watchStateOf(store, caller.scope) === 'off')
      throw new Refusal(409, phrase('journal.rosterUnwatched'));

    const isSwitched = isAutomatic !== undefined && isAutomatic !== rosters.isAutomatic(roster);
    const automaticBy = isAutomatic ? caller.admin.name : null;
    const changes = {
      ...(endsOn && endsOn !== roster.endsOn && { endsOn }),
      ...(isSwitched && { automaticBy, hasStopped: 0, failures: 0, nextPage: 1 }),
    };
    if (Object.keys(changes).length > 0)
      rosters.changeRoster(store, caller, list, () => rosters.updateRoster(store, roster, changes));
    return described(call, list);
  });
  if (isAutomatic) void watch.roundNow(caller.scope);
  return reply;
};

export const deleteRoster: Handler = async (call) => {
  const { store, commits, upkeep, caller, id: list } = call;
  const reply = await commits.commit(() => {
    const last = described(call, list);
    rosters.changeRoster(store, caller, list, () => rosters.removeRoster(store, rosterOf(call, list)));
    return last;
  });
  await upkeep.sweep();
  return reply;
};

/** The demo's roster of students. It never replaces one that is in force. */
export function keepSampleRoster(
  { store, commits, caller }: Call,
  fileName: string,
  emails: string[],
): Promise<void> {
  const list = 'students';
  const tabs = [{ name: fileName, count: emails.length }];
  return commits.commit(() => {
    const kept = rosters.findRoster(store, { scope: caller.scope, list });
    if (kept && !rosters.hasEnded(kept)) refuseUnseen(kept, null);
    rosters.keepRoster(store, caller, { list, fileName, emails, tabs, endsOn: dayAhead(ROSTER_DAYS) });
  });
}
