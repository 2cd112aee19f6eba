/** The posts of a large campus, made by mixing the samples' sentences. */
import { eq } from 'drizzle-orm';
import { countRows } from '../db/countRows.ts';
import type { Database } from '../db/open.ts';
import * as tables from '../db/schema.ts';
import type { Community } from './content.ts';
import { insertAll } from './insert.ts';
import type { Random } from './random.ts';
import samples from './samples.json' with { type: 'json' };

const POST_TABLES = [
  tables.forums,
  tables.marketplaceItems,
  tables.rides,
  tables.lostAndFoundItems,
  tables.alumniPosts,
];

/** Older than the samples, which so keep the first pages. */
const NEWEST_DAYS_AGO = 20;
const OLDEST_DAYS_AGO = 365;

const SENTENCES = samples.forums.map(({ content }) => content);
const REPLIES = samples.forums.flatMap(({ replies }) => replies);

/** Adds posts, evenly to the five lists, until the campus has `total` of them. */
export function addPostsUpTo(total: number, db: Database, random: Random, community: Community): void {
  const { campus, members, alumni } = community;
  const missing = POST_TABLES.reduce(
    (left, table) => left - countRows(db, table, eq(table.universityId, campus._id)),
    total,
  );
  if (missing <= 0) return;

  function posts<Sample>(turn: number, list: Sample[], authors = members) {
    return Array.from({ length: Math.floor((missing + turn) / POST_TABLES.length) }, () => {
      const daysAgo = NEWEST_DAYS_AGO + random.fraction() * (OLDEST_DAYS_AGO - NEWEST_DAYS_AGO);
      const authorId = random.pick(authors)._id;
      return { ...random.pick(list), ...random.stamp(daysAgo), daysAgo, universityId: campus._id, authorId };
    });
  }

  function repliesTo(parents: { _id: string; daysAgo: number }[], key: 'forumId' | 'postId') {
    return parents.flatMap(({ _id, daysAgo }) =>
      random.sample(REPLIES, random.integer(0, 3)).map((replyText) => ({
        ...random.stamp(daysAgo - random.fraction()),
        [key]: _id,
        authorId: random.pick(members)._id,
        replyText,
      })),
    );
  }

  const forums = posts(0, samples.forums).map((forum) => ({
    ...forum,
    content: `${forum.content} ${random.pick(SENTENCES)}`,
  }));
  const items = posts(1, samples.marketplaceItems).map((item) => ({
    ...item,
    description: `${item.description} Call ${random.phoneNumber()}.`,
  }));
  const rides = posts(2, samples.rides).map((ride) => ({
    ...ride,
    time: random.daysFromNow(2 - ride.daysAgo),
    contact: random.phoneNumber(),
  }));
  const lostItems = posts(3, samples.lostAndFoundItems).map((item) => ({
    ...item,
    status: 'lost' as const,
    whereLost: item.place,
  }));
  const alumniPosts = posts(4, samples.alumniPosts, alumni).map((post) => ({
    ...post,
    number: post.link ? null : random.phoneNumber(),
  }));

  db.run(insertAll(tables.forums, forums));
  db.run(insertAll(tables.marketplaceItems, items));
  db.run(insertAll(tables.rides, rides));
  db.run(insertAll(tables.lostAndFoundItems, lostItems));
  db.run(insertAll(tables.alumniPosts, alumniPosts));
  db.run(insertAll(tables.replies, [...repliesTo(forums, 'forumId'), ...repliesTo(alumniPosts, 'postId')]));
}
