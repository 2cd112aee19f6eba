/** A case with everything that a case can hold, told step by step through the journal's own functions. */
import { and, eq, ne } from 'drizzle-orm';
import { changeCase, startCase, type Change } from '../../../journal/cases/changing.ts';
import { dayOf } from '../../../journal/cases/days.ts';
import { listLinks, noteOriginal, type Linking, type Original } from '../../../journal/cases/evidence.ts';
import { findCase } from '../../../journal/cases/listing.ts';
import { addEvent, addOpening } from '../../../journal/cases/timeline.ts';
import { saveAdmin, type Member } from '../../../journal/store/admins.ts';
import { addNote, CASES, withdrawNote } from '../../../journal/store/notes.ts';
import type { Store } from '../../../journal/store/Store.ts';
import type { Database } from '../../../sqlite/drizzle.ts';
import { forums, replies, reports, users, type User } from '../../db/schema.ts';
import { HARASSER } from '../incidents.ts';
import { daysAgo, soonAfter, type PastWrite } from './pastWrites.ts';
import story from './ragging.json' with { type: 'json' };

const idOf = (index: number): string => `4a661e6${String(index).padStart(17, '0')}`;

type Post = Exclude<Original, 'gone' | undefined>;

const authorOf = ({ _id: id, firstName, lastName, email }: User) => ({ id, firstName, lastName, email });

/** As the console reads one. */
const forumOf = (
  id: string,
  author: User,
  days: number,
  { title, content }: Record<string, string>,
): Post => ({
  id,
  title,
  category: 'Hostel',
  content,
  forumImage: null,
  createdBy: authorOf(author),
  replies: [],
  createdAt: daysAgo(days).toISOString(),
});

const linkTo = (post: Post): Linking => ({
  resource: 'forums',
  recordId: post.id,
  name: post.title as string,
  original: post,
});

/** Gives the entries that go with it. It needs two admins to hand it between, and two students. */
export function seedRaggingCase(
  store: Store,
  db: Database,
  campusId: string,
  [priya, dev]: Member[],
): (PastWrite & { by: Member })[] {
  const isSenior = and(
    eq(users.universityId, campusId),
    eq(users.role, 'student'),
    eq(users.status, 'approved'),
    ne(users.email, HARASSER.email),
  );
  const [leader, follower] = db.select().from(users).where(isSenior).orderBy(users.createdAt).limit(2).all();
  const later = db
    .select()
    .from(reports)
    .where(and(eq(reports.universityId, campusId), eq(reports.title, story.laterReport)))
    .get();
  if (!priya || !dev || !leader || !follower || !later) return [];

  const leela = { scope: priya.scope, admin: story.formerAdmin };
  const withdrawn = forumOf(idOf(1), leader, 12.4, story.withdrawnPost);
  const removed = forumOf(idOf(2), leader, 3.3, story.removedPost);
  const { was, reply: replyText, ...edited } = story.editedPost;
  const reply = {
    author: `${follower.firstName} ${follower.lastName}`,
    createdBy: authorOf(follower),
    replyText,
    createdAt: daysAgo(12).toISOString(),
  };
  const thread: Post = { ...forumOf(idOf(3), leader, 12.2, { ...edited, content: was }), replies: [reply] };
  // Of the three posts, the platform still has this one.
  db.insert(forums)
    .values({
      ...edited,
      _id: thread.id,
      category: 'Hostel',
      createdAt: thread.createdAt as string,
      universityId: campusId,
      authorId: leader._id,
    })
    .run();
  db.insert(replies)
    .values({
      _id: idOf(4),
      forumId: thread.id,
      authorId: follower._id,
      replyText,
      createdAt: reply.createdAt,
    })
    .run();

  saveAdmin(store, leela);
  const report = { ...story.firstReport, id: idOf(5), createdAt: dayOf(daysAgo(12)) };
  const start = { join: { key: report.id, report }, category: 'ragging', isUrgent: true };
  const id = startCase(store, leela, start, daysAgo(11.8));
  const notes = story.notes.values();
  const step = (by: Member, at: Date, ...changes: Change[]): number => {
    addOpening(store, id, by.admin, at);
    for (const change of changes) changeCase(store, by, id, change, at);
    const text = notes.next().value as string;
    return addNote(store, by, { resource: CASES, recordId: String(findCase(store, id).number), text }, at).id;
  };

  step(leela, daysAgo(11.7), { state: 'inProgress', owner: leela.admin.id });
  step(
    leela,
    daysAgo(11.5),
    { link: linkTo(withdrawn) },
    { link: linkTo(thread) },
    { link: { ...linkTo(thread), reply } },
  );
  withdrawNote(store, dev, step(dev, daysAgo(11)), daysAgo(10.9));
  step(dev, daysAgo(10.9));
  step(leela, daysAgo(10), {
    link: { resource: 'students', recordId: leader._id, name: `${leader.firstName} ${leader.lastName}` },
  });
  step(leela, daysAgo(7), { state: 'closed', outcome: story.outcome });
  startCase(
    store,
    leela,
    { ...story.phoneCall, category: 'scam', state: 'inProgress', owner: leela.admin.id },
    daysAgo(6),
  );
  saveAdmin(store, leela, 'marked');

  step(priya, daysAgo(3.1), { state: 'inProgress', owner: priya.admin.id, dueDay: dayOf(daysAgo(1)) });
  step(priya, daysAgo(2.9), { link: { ...linkTo(removed), original: 'gone', saw: removed } });
  const now: Record<string, Original> = { [withdrawn.id]: 'gone', [thread.id]: { ...thread, ...edited } };
  for (const link of listLinks(store, id)) noteOriginal(store, link, now[link.recordId], daysAgo(2.8));
  step(priya, daysAgo(2.8));
  step(dev, daysAgo(2.5));
  const joinedAt = new Date(Math.max(soonAfter(later.createdAt).getTime(), daysAgo(2).getTime()));
  step(priya, joinedAt, { join: { key: later._id, report: { ...later, id: later._id } } });
  step(priya, soonAfter(joinedAt));
  addEvent(store, id, priya.admin, { kind: 'printed' }, soonAfter(soonAfter(joinedAt)));

  const { title: name, reason } = story.removedPost;
  const author = { id: leader._id, email: leader.email };
  return [
    {
      by: priya,
      at: daysAgo(5),
      intent: {
        action: 'update',
        resource: 'colleagues',
        recordId: leela.admin.id,
        name: leela.admin.name,
        after: { status: 'gone' },
        reason: story.goneReason,
      },
    },
    {
      by: priya,
      at: daysAgo(3),
      intent: {
        action: 'delete',
        resource: 'forums',
        recordId: removed.id,
        name,
        author,
        reason,
        copy: JSON.stringify(removed),
      },
    },
  ];
}
