import { inArray } from 'drizzle-orm';
import { toCaller } from '../../../journal/caller.ts';
import { saveAdmin, type Member } from '../../../journal/store/admins.ts';
import { addNote } from '../../../journal/store/notes.ts';
import type { Store } from '../../../journal/store/Store.ts';
import { recordDone } from '../../../journal/store/recording.ts';
import type { Database } from '../../../sqlite/drizzle.ts';
import { domainOf } from '../../../watch/audience.ts';
import { users } from '../../db/schema.ts';
import { DEMO_ACCOUNTS } from '../people.ts';
import { seedCases } from './cases.ts';
import { campusWrites, earlierScammer, platformWrites, soonAfter, type PastWrite } from './pastWrites.ts';
import { seedRaggingCase } from './ragging.ts';
import story from './story.json' with { type: 'json' };
import { seedWatchlist } from './watchlist.ts';

/** Gives a newly seeded demo a history that agrees with its records, a few cases and a watchlist. */
export function seedJournal(store: Store, db: Database): void {
  const emails = DEMO_ACCOUNTS.map(({ email }) => email);
  const accounts = db.select().from(users).where(inArray(users.email, emails)).orderBy(users.email).all();

  store.db.transaction(() => {
    const writes = [...new Set(accounts.map(({ universityId }) => universityId))].flatMap((campusId) => {
      const team = accounts
        .filter(({ universityId }) => universityId === campusId)
        .flatMap((account) => toCaller({ ...account, university: campusId }) ?? []);
      for (const member of team) saveAdmin(store, member);
      if (campusId === null) return shareOut(platformWrites(db), team);

      const ofTheCase = seedRaggingCase(store, db, campusId, team);
      const domain = domainOf(team[0]?.admin.email ?? '');
      seedCases(store, db, campusId, team);
      const done = shareOut([...campusWrites(db, campusId), ...earlierScammer(domain)], team);
      noteRejection(store, done);
      return [...done, ...ofTheCase];
    });

    // Entries are numbered in the order of their dates.
    writes.sort((a, b) => a.at.getTime() - b.at.getTime());
    const onMainCampus = writes.find(
      ({ by }) => by.admin.email.endsWith('@north.example') && by.scope !== 'super',
    );
    if (onMainCampus) seedWatchlist(store, onMainCampus.by, writes[0]?.at ?? onMainCampus.at);
    for (const { by, at, intent } of writes) {
      recordDone(store, by, intent, at);
    }
  });
}

/** A job has one admin. */
function shareOut(writes: PastWrite[], team: Member[]): (PastWrite & { by: Member })[] {
  return writes.map((write, index) => ({
    ...write,
    by: team[write.intent.job ? 0 : index % team.length] as Member,
  }));
}

function noteRejection(store: Store, writes: (PastWrite & { by: Member })[]): void {
  const write = writes.find(({ intent }) => intent.action === 'reject' && intent.resource === 'students');
  if (!write?.intent.recordId) return;
  const note = { resource: 'students', recordId: write.intent.recordId, text: story.noteOnRejected };
  addNote(store, write.by, note, soonAfter(write.at));
}
