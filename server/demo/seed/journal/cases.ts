import { and, eq, like } from 'drizzle-orm';
import { findReport } from '../../../journal/cases/reports.ts';
import type { Member } from '../../../journal/store/admins.ts';
import { startCase, type Change } from '../../../journal/cases/changing.ts';
import { addNote } from '../../../journal/store/notes.ts';
import type { Store } from '../../../journal/store/Store.ts';
import type { Database } from '../../../sqlite/drizzle.ts';
import { forums, reports } from '../../db/schema.ts';
import { soonAfter } from './pastWrites.ts';
import story from './story.json' with { type: 'json' };

/** Takes up a few of a campus's reports, and leaves the rest new. */
export function seedCases(store: Store, db: Database, campusId: string, team: Member[]): void {
  for (const [index, { title, category, state, outcome, notes, linkedForum }] of story.cases.entries()) {
    const owner = team[index % team.length];
    const report = db
      .select()
      .from(reports)
      .where(and(eq(reports.universityId, campusId), eq(reports.title, title)))
      .get();
    if (!owner || !report || findReport(store, owner.scope, report._id)) continue;

    let at = new Date(report.createdAt);
    for (const text of notes) {
      at = soonAfter(at);
      addNote(store, owner, { resource: 'anonymous-reports', recordId: report._id, text }, at);
    }
    const link = linkedForum
      ? db
          .select({ recordId: forums._id, name: forums.title })
          .from(forums)
          .where(and(eq(forums.universityId, campusId), like(forums.content, `%${linkedForum}%`)))
          .get()
      : undefined;
    const change = {
      join: { key: report._id, report: { ...report, id: report._id } },
      state: state as Change['state'],
      category,
      outcome,
      owner: owner.admin.id,
    };
    startCase(store, owner, { ...change, link: link && { ...link, resource: 'forums' } }, at);
  }
}
