import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import type { Reply, Row } from '../../dataProvider/records.ts';
import { object } from '../../dataProvider/values.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { replyKey } from '../../resources/replies.ts';
import { CLOSES_BACK, recordPath } from './addresses.ts';

/** A record that was found away from its list, or one reply in it. */
export interface Result {
  declaration: Declaration;
  row: Row;
  reply?: Reply | undefined;
}

/** What a drawer that was opened from them steps through, in place of its list. */
export interface Results<Item extends Result = Result> {
  items: Item[];
  /** Where the opened one is among the items, if it is not itself one of them. */
  place?: number;
  /** Selects on the results' own screen. Without it, the author's rows are selected in the record's list. */
  selectByAuthor?(result: Item): void;
}

export interface ResultLink {
  to: string;
  state: object;
  onClick: () => void;
}

/** One for each console. They are too large for the history, which keeps only a place among them. */
const lastOpened = new WeakMap<QueryClient, Results>();

const addressOf = ({ declaration, row, reply }: Result): string =>
  recordPath(declaration, row.id) + (reply ? `#${replyKey(reply)}` : '');

/** Props for a `Link` to a result, which opens at once from the row that is at hand. */
export function useResultLink(): <Item extends Result>(result: Item, results?: Results<Item>) => ResultLink {
  const client = useQueryClient();
  return (result, results) => ({
    to: addressOf(result),
    state: { ...CLOSES_BACK, resultPlace: results && (results.place ?? results.items.indexOf(result)) },
    onClick() {
      if (results) lastOpened.set(client, results);
      client.setQueryData([result.declaration.name, 'getOne', { id: result.row.id }], result.row);
    },
  });
}

/** The result that the drawer shows, if it was opened as one. */
export function useOpenResult(): { result: Result; place: number; results: Results } | undefined {
  const location = useLocation();
  const results = lastOpened.get(useQueryClient());
  const place = Number(object(location.state).resultPlace);
  const result = results?.items[place];
  // The history may be older than the results.
  const isOpen = result && addressOf(result) === location.pathname + location.hash;
  return results && isOpen ? { result, place, results } : undefined;
}
