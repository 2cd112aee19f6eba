import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useWriteScope, type WriteScope } from '../../views/writes/WritesContext.ts';
import type { CampusEvent } from './overlaps.ts';

/** Not under `events`, whose queries are all read again after each decision. */
const KEY = ['eventCalendar'];
const FRESH_MS = 2 * 60_000;

const followed = new WeakSet<WriteScope>();

/** For as long as the console is open, since a decision may be answered after its event has left the screen. */
function followDecisions(scope: WriteScope): void {
  if (followed.has(scope)) return;
  followed.add(scope);
  scope.listeners.add((written) => {
    const now = new Map(
      written.flatMap(({ write, record }) =>
        write.declaration.name === 'events' && record ? [[record.id, record]] : [],
      ),
    );
    const { dataUpdatedAt: updatedAt } = scope.client.getQueryState(KEY) ?? {};
    if (now.size === 0) return;
    scope.client.setQueryData<CampusEvent[]>(
      KEY,
      (all) => all?.map((event) => ({ ...event, ...now.get(event.id) })),
      { updatedAt },
    );
  });
}

/** Every event. One read serves many cards, unless the event with `id` has come since. */
export function useCalendar(id: string): UseQueryResult<CampusEvent[]> {
  const scope = useWriteScope();
  return useQuery({
    queryKey: KEY,
    async queryFn(): Promise<CampusEvent[]> {
      followDecisions(scope);
      const { data } = await scope.api.getAll('events', {});
      if (data.some(({ status }) => status !== 'pending')) return data;
      // A platform may list only pending events. Those that were approved here still take place.
      const listed = new Set(data.map((event) => event.id));
      const known = scope.client.getQueryData<CampusEvent[]>(KEY) ?? [];
      return [...data, ...known.filter((event) => event.status === 'approved' && !listed.has(event.id))];
    },
    staleTime: ({ state }) => (state.data?.some((event) => event.id === id) ? FRESH_MS : 0),
    gcTime: Infinity,
    refetchOnWindowFocus: false,
  });
}
