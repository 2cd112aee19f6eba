import type { Member } from '../../../journal/store/admins.ts';
import type { Store } from '../../../journal/store/Store.ts';
import { addEntry } from '../../../watch/flags/watchlist.ts';
import story from './story.json' with { type: 'json' };

/** The watch's first round flags some of the seeded incidents. The scammers' number is left for the visitor to add. */
export function seedWatchlist(store: Store, by: Member, date: Date): void {
  const job = { id: 'first-watchlist', label: story.watchlist.label };
  for (const isUrgent of [true, false]) {
    for (const text of story.watchlist[isUrgent ? 'urgent' : 'ordinary']) {
      addEntry(store, by, { text, isUrgent }, { job, date });
    }
  }
}
