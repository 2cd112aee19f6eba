import { z } from 'zod';
import type { Blindness, WatchStatus } from '../../src/dataProvider/journal/watch.ts';
import { phrase } from '../../src/dataProvider/messages.ts';
import { Refusal } from '../http/errors.ts';
import type { Call, Handler } from '../journal/routes/call.ts';
import { adminsOf, domainOf } from './audience.ts';
import type { Outbox } from './Outbox.ts';
import { untakenReports } from './reports.ts';
import { accountOf, listAccounts } from './store/accounts.ts';
import { listKeptMail, listSent, readChoices, saveChoices } from './store/alerts.ts';

const TESTS_A_MINUTE = 5;

const choices = z
  .strictObject({ atOnce: z.boolean(), ifUntaken: z.boolean(), digest: z.boolean() })
  .partial();

export function getWatch(call: Call): { data: WatchStatus } {
  const { store, watch, caller } = call;
  const { scope, admin } = caller;
  const account = accountOf(store, scope);
  const campus = watch.campusOf(scope);
  const blindness = account ? account.blindness : blindnessOfUnplaced(call);
  return {
    data: {
      state: blindness ? 'blind' : account ? 'on' : 'off',
      blindness,
      lastReadAt: account?.lastReadAt ?? null,
      everySeconds: watch.everySeconds,
      readsOnlyReports: campus?.readsOnlyReports ?? false,
      unreadLists: campus?.rounds?.unreadLists ?? [],
      isReadingAll: campus?.rounds?.isReadingAll ?? false,
      untakenReports: account ? untakenReports(store, scope).length : 0,
      isDemo: store.db.get(`SELECT 1 FROM owner WHERE kind = 'demo'`) !== undefined,
      mail: watch.mail,
      ...(campus?.outbox.status ?? { hasWebhook: false, tellsNobody: true, undelivered: 0 }),
      email: admin.email,
      choices: readChoices(store, scope, admin.id),
      sent: listSent(store, scope),
      kept: listKeptMail(store, scope, admin.email),
    },
  };
}

/** An account that has never signed in may be this campus's: if it has this admin's domain, or nobody's. */
function blindnessOfUnplaced({ store, caller }: Call): Blindness | null {
  const account = listAccounts(store).find(
    (one) =>
      one.blindness &&
      one.adminId === null &&
      (domainOf(one.email) === domainOf(caller.admin.email) || adminsOf(store, one).length === 0),
  );
  return account?.blindness ?? null;
}

export const putAlertChoices: Handler = async (call) => {
  const { store, commits, caller, body } = call;
  const changes = choices.parse(body);
  await commits.commit(() => saveChoices(store, caller.scope, caller.admin.id, changes));
  return getWatch(call);
};

/** A chat room or a mail server would shut out a watch that floods it. */
const recentTests = new WeakMap<Outbox, number[]>();

export const postTestAlert: Handler = async ({ watch, caller }) => {
  const outbox = watch.campusOf(caller.scope)?.outbox;
  if (!outbox) return { data: { mail: 'none', webhook: 'none' } };
  const recent = recentTests.get(outbox)?.filter((at) => Math.abs(Date.now() - at) < 60_000) ?? [];
  if (recent.length >= TESTS_A_MINUTE) throw new Refusal(409, phrase('journal.tooManyTests'));
  recentTests.set(outbox, [...recent, Date.now()]);
  return { data: await outbox.sendTest(caller.admin.email) };
};
