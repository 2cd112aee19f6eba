import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { Changes, Deal } from '../dataProvider/journal/news.ts';

/** What a tab in the queue asks of the journal. */
export interface QueueRequest {
  /** The keys of the items that this admin could be dealt, the current one first. Asked at each poll. */
  wanted: () => string[];
  /** How many of them to hold. */
  take: () => number;
  onDeal: (deal: Deal) => void;
}

export interface Teamwork {
  /** Joins the queue until the returned function is called. */
  join: (request: QueueRequest) => () => void;
  /** Polls now and not at the next beat, as when the dealt items are running out. */
  ask: () => void;
  subscribe: (listener: (changes: Changes) => void) => () => void;
}

/** Undefined where there is no journal, and for a moment after the first screen where there is one. */
export const TeamworkContext = createContext<Teamwork | undefined>(undefined);

/** Lists and counts follow by themselves. This is for whatever else holds rows. */
export function useChangesByOthers(listener: (changes: Changes) => void): void {
  const teamwork = use(TeamworkContext);
  const onChanges = useEffectEvent(listener);
  useEffect(() => teamwork?.subscribe((changes) => onChanges(changes)), [teamwork]);
}
