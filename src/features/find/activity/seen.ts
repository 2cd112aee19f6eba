import type { Entry } from '../core/entry.ts';

/** Two of the platform's times, both included. The browser's clock may be wrong. */
type Stretch = [from: number, to: number];

/** What an admin has been shown. */
export interface Seen {
  /** Everything up to this time, which is that of the newest entry at the first visit. */
  upTo: number;
  /** What was drawn after that, by list, since one list may be read when another fails. */
  stretches: Record<string, Stretch[]>;
}

export const isSeen = ({ upTo, stretches }: Seen, { time, declaration }: Entry): boolean =>
  time <= upTo || (stretches[declaration.name] ?? []).some(([from, to]) => time >= from && time <= to);

/** The stretches of one list's timeline, which is newest first, in which every entry has been shown. */
export function stretchesOf(timeline: readonly Entry[], wasShown: (entry: Entry) => boolean): Stretch[] {
  const unshown = new Set(timeline.flatMap((entry) => (wasShown(entry) ? [] : entry.time)));
  const stretches: Stretch[] = [];
  let current: Stretch | undefined;
  for (const { time } of timeline) {
    if (unshown.has(time)) current = undefined;
    else if (current) current[0] = time;
    else stretches.push((current = [time, time]));
  }
  return stretches;
}
