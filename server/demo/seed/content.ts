import type { SQL } from 'drizzle-orm';
import * as tables from '../db/schema.ts';
import { incidents } from './incidents.ts';
import { insertAll } from './insert.ts';
import type { Campus, Person } from './people.ts';
import type { Random, Stamp } from './random.ts';
import samples from './samples.json' with { type: 'json' };

export interface Community {
  campus: Campus;
  /** Those who post and reply. */
  members: Person[];
  alumni: Person[];
  admins: Person[];
  /** Those behind the incidents, on the one campus that has any. */
  culprits?: Person[] | undefined;
}

type Posted = Stamp & { universityId: string; authorId: string };

const EVENT_STATUSES: tables.Status[] = ['pending', 'pending', 'approved', 'pending', 'approved', 'rejected'];

/** The statements that fill one campus with events, posts and listings. */
export function campusContent(random: Random, community: Community, pictures: string[]): SQL[] {
  const { campus, members, alumni, admins, culprits } = community;
  const picture = (index: number): string | undefined => pictures[index % pictures.length];

  /** Dates the samples so that a list shows them in the order written. */
  function post<Sample>(list: Sample[], authors = members, daysApart = 1.3): (Sample & Posted)[] {
    return list.map((sample, index) => ({
      ...sample,
      ...random.stamp((index + 1) * daysApart),
      universityId: campus._id,
      authorId: random.pick(authors)._id,
    }));
  }

  function repliesTo(
    parents: (Posted & { replies: string[] })[],
    key: 'forumId' | 'postId',
  ): (typeof tables.replies.$inferInsert)[] {
    return parents.flatMap((parent, age) =>
      parent.replies.map((replyText, index) => ({
        ...random.stamp(age + 1 - index / 7),
        [key]: parent._id,
        authorId: random.pick(members)._id,
        replyText,
      })),
    );
  }

  const events = post(samples.events).map((event, index) => ({
    ...event,
    status: EVENT_STATUSES[index % EVENT_STATUSES.length] ?? 'pending',
    date: random.daysFromNow(random.integer(3, 45)).slice(0, 10),
    eventImage: picture(index),
  }));
  // The first two are on one evening, for the queue to point out.
  if (events[0] && events[1]) events[1].date = events[0].date;
  const attendance = events.flatMap((event) =>
    random.sample(members, random.integer(6, 24)).map((member, index) => ({
      eventId: event._id,
      userId: member._id,
      part: index % 5 === 4 ? ('volunteer' as const) : ('participant' as const),
    })),
  );
  const forums = post(samples.forums).map((forum, index) => ({
    ...forum,
    forumImage: index % 3 === 2 ? undefined : picture(index + 3),
  }));
  const spamWave = post(samples.spam, [random.pick(members)], 0.01).map((spam) => ({
    ...spam,
    // Minutes apart, and between the second and third real posts.
    createdAt: random.daysFromNow(-3 - random.fraction() / 24),
    category: 'General',
  }));
  const alumniPosts = post(samples.alumniPosts, alumni).map((alumniPost) => ({
    ...alumniPost,
    number: alumniPost.link ? null : random.phoneNumber(),
  }));
  const rides = post(samples.rides).map((ride) => ({
    ...ride,
    time: random.daysFromNow(random.integer(12, 240) / 24),
    contact: random.phoneNumber(),
  }));
  const marketplaceItems = post(samples.marketplaceItems).map((item, index) => ({
    ...item,
    marketImage: picture(index + 5),
  }));
  const lostAndFoundItems = post(samples.lostAndFoundItems).map(({ place, ...item }, index) => ({
    ...item,
    ...(item.status === 'found'
      ? { status: 'found' as const, whereFound: place, lostfoundImage: picture(index) }
      : { status: 'lost' as const, whereLost: place }),
  }));
  const securityNumbers = post(samples.securityNumbers, admins).map((entry) => ({
    ...entry,
    number: random.phoneNumber(),
  }));

  return [
    insertAll(tables.events, events),
    insertAll(tables.attendance, attendance),
    insertAll(tables.forums, [...forums, ...spamWave]),
    insertAll(tables.alumniPosts, alumniPosts),
    insertAll(tables.replies, [...repliesTo(forums, 'forumId'), ...repliesTo(alumniPosts, 'postId')]),
    insertAll(tables.rides, rides),
    insertAll(tables.marketplaceItems, marketplaceItems),
    insertAll(tables.lostAndFoundItems, lostAndFoundItems),
    insertAll(tables.reports, post(samples.reports)),
    insertAll(tables.securityNumbers, securityNumbers),
    ...(culprits ? incidents(random, campus, culprits, forums) : []),
  ];
}
