/** Two stories for an admin to uncover: a scam wave and a harasser. */
import type { SQL } from 'drizzle-orm';
import * as tables from '../db/schema.ts';
import story from './incidents.json' with { type: 'json' };
import { insertAll } from './insert.ts';
import type { Campus, Person } from './people.ts';
import type { Random, Stamp } from './random.ts';

export const SCAMMERS = story.scammers;
export const HARASSER = story.harasser;

/** Gives the culprits' names to some of `people`, so that the campus has as many as it was meant to. */
export function castCulprits(random: Random, people: Person[]): Person[] {
  return [...SCAMMERS, HARASSER].map(({ daysAgo, ...culprit }, index) =>
    Object.assign(people[index] as Person, culprit, { createdAt: random.daysFromNow(-daysAgo) }),
  );
}

/** The culprits' posts, and the harasser's replies to other people's `threads`. */
export function incidents(random: Random, campus: Campus, culprits: Person[], threads: Stamp[]): SQL[] {
  const harasserId = culprits.at(-1)?._id;
  const posted = <Sample extends { by: number; hoursAgo: number }>(samples: Sample[]) =>
    samples.map((sample) => ({
      ...sample,
      ...random.stamp(sample.hoursAgo / 24),
      universityId: campus._id,
      authorId: culprits[sample.by]?._id,
    }));

  const replies = story.replies.map(({ thread, hoursAgo, replyText }) => ({
    ...random.stamp(hoursAgo / 24),
    forumId: threads[thread]?._id,
    authorId: harasserId,
    replyText,
  }));
  const rides = posted(story.rides).map((ride) => ({ ...ride, time: random.daysFromNow(3) }));
  const foundItems = posted(story.foundItems).map((item) => ({ ...item, status: 'found' as const }));

  return [
    insertAll(tables.forums, posted(story.forums)),
    insertAll(tables.marketplaceItems, posted(story.marketplaceItems)),
    insertAll(tables.rides, rides),
    insertAll(tables.lostAndFoundItems, foundItems),
    insertAll(tables.replies, replies),
  ];
}
