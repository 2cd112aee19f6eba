import { isOff, narrow, type Filter } from '../filter.ts';
import type { Http } from '../http.ts';
import { isMadeUp, sharedKeyOf } from '../rowKeys.ts';
import { cutPage, type AllParams, type ListParams } from '../lists.ts';
import type { Reads } from '../reads.ts';
import type { Row } from '../records.ts';
import { isSorted, sortedSlice } from '../sort.ts';
import { count, localDay, shape, text } from '../values.ts';
import { rowsOf, type Calls } from './call.ts';
import { namesOf } from './entries.ts';
import { readCases, stateOf, type ReportCase } from './reportCases.ts';
import { isNeglected, NO_OWNER, REPORTS, type CaseFields } from './reportFields.ts';
import { readWatchlist } from './watchlist.ts';

/** A count trusts the last whole read for this long, while the list's total and first row are as they were. */
const RECOUNT_MS = 15 * 60_000;

type Report = Row & CaseFields;

/** Undefined where no report can be urgent. */
type Urgency = ((report: Row) => boolean) | undefined;

function join(rows: Row[], cases: ReportCase[] | undefined, isUrgent: Urgency): Report[] {
  const casesByKey = new Map(cases?.map((kept) => [kept.id, kept]));
  const owners = namesOf(cases?.map(({ owner }) => owner).filter(({ id }) => id !== '') ?? []);
  const copiesByKey = new Map<string, number>();
  for (const key of rows.map(({ id }) => sharedKeyOf(id)))
    copiesByKey.set(key, (copiesByKey.get(key) ?? 0) + 1);
  return rows.map((row) => {
    const key = sharedKeyOf(row.id);
    const kept = casesByKey.get(key);
    const copies = copiesByKey.get(key) ?? 1;
    return {
      ...row,
      state: cases ? stateOf(kept, copies) : '',
      owner: owners.get(kept?.owner.id ?? '') ?? '',
      copies,
      isUrgent: isUrgent?.(row) ?? false,
    };
  });
}

/** Until its case is closed. */
const comesFirst = ({ isUrgent, state }: Report): number => Number(isUrgent && state !== 'closed');

const urgentFirst = (rows: Report[]): Report[] =>
  rows.toSorted((one, other) => comesFirst(other) - comesFirst(one));

const isUnfiltered = (filter: Filter): boolean => Object.values(filter).every(isOff);

const asksOfCases = ({ filter = {}, sort }: ListParams): boolean =>
  ['state', 'owner', 'isNeglected', 'isUrgent'].some((key) => !isOff(filter[key]) || sort?.field === key);

/** The platform's reports, each with the state and owner of its case, by which they can be filtered and sorted. */
export function reports(http: Http, platform: Reads): Calls {
  const underWay = new Map<string, Promise<unknown>>();
  let lastWhole: { data: Row[]; at: number } | undefined;

  /**
   * The list, its tabs and the sidebar ask at the same moment, and one read serves them all. One that began before
   * a change to a case, or before news of one, serves nobody after it.
   */
  function together<Reply>(
    subject: 'cases' | 'total' | 'urgency' | Filter,
    read: () => Promise<Reply>,
  ): Promise<Reply> {
    const key = JSON.stringify([subject, http.writesEnded()]);
    const reply = underWay.get(key) ?? read().finally(() => underWay.delete(key));
    underWay.set(key, reply);
    return reply as Promise<Reply>;
  }

  /** A report may be urgent, so it is shown even when the journal is down. */
  const casesFor = (params: ListParams): Promise<ReportCase[] | undefined> =>
    together('cases', () => readCases(http, undefined)).then(
      ({ data }) => data,
      (error: unknown) => (asksOfCases(params) ? Promise.reject(error as Error) : undefined),
    );

  /** Worked out here, so that it holds for old reports at once, and on a campus that the watch does not read. */
  const readUrgency = (): Promise<Urgency> =>
    together('urgency', async () => {
      const urgent = (await readWatchlist(http)).filter(({ isUrgent }) => isUrgent);
      // The matcher is large.
      return urgent.length > 0 ? (await import('./urgentReports.ts')).urgencyOfReports(urgent) : undefined;
    }).catch(() => undefined);

  const readWhole = (filter: Filter): Promise<{ data: Row[] }> =>
    together(filter, async () => {
      const { data } = await platform.getAll(REPORTS, { filter });
      if (isUnfiltered(filter)) lastWhole = { data, at: Date.now() };
      return { data };
    });

  /** Counts are asked for all day, by every tab, so they cost one call however many pages there are. */
  async function readToCount(): Promise<{ data: Row[] }> {
    const known = lastWhole;
    if (!known || Date.now() - known.at > RECOUNT_MS) return readWhole({});
    const { data, total } = await together('total', () =>
      platform.getList(REPORTS, { pagination: { page: 1, perPage: 1 } }),
    );
    return total === known.data.length && data[0]?.id === known.data[0]?.id ? known : readWhole({});
  }

  /** Those that are overdue with no case to say so. */
  async function neglectedAmong(rows: Row[], cases: ReportCase[]): Promise<Row[]> {
    const categories = rowsOf(await http.read('/case-categories', {}), shape({ days: count }));
    const withCase = new Set(cases.map(({ id }) => id));
    const today = localDay(new Date());
    return rows.filter(
      ({ id, createdAt }) =>
        !withCase.has(sharedKeyOf(id)) && isNeglected(text(createdAt), today, categories),
    );
  }

  async function matching(params: AllParams, isCount = false): Promise<Report[]> {
    const { state, owner, isUrgent, isNeglected: onlyNeglected, ...filter } = params.filter ?? {};
    const isWatched = params.onProgress ?? params.onRows;
    const [{ data }, cases, urgency] = await Promise.all([
      isWatched
        ? platform.getAll(REPORTS, { ...params, sort: undefined })
        : isCount && isUnfiltered(filter)
          ? readToCount()
          : readWhole(filter),
      casesFor(params),
      isCount && isOff(isUrgent) ? undefined : readUrgency(),
    ]);
    const rows = isOff(onlyNeglected) ? data : await neglectedAmong(data, cases ?? []);
    return narrow(urgentFirst(join(rows, cases, urgency)), {
      ...(!isOff(isUrgent) && { isUrgent }),
      ...(!isOff(state) && { state }),
      ...(!isOff(owner) && { owner: owner === NO_OWNER ? '' : owner }),
    });
  }

  return {
    async getList(params) {
      const isCount = params.pagination?.perPage === 1;
      if (!asksOfCases(params)) {
        const [page, cases, urgency] = await Promise.all([
          platform.getList(REPORTS, params),
          casesFor(params),
          isCount ? undefined : readUrgency(),
        ]);
        // Other pages may have an urgent report, or copies of one that has no id.
        const mayMissUrgent = urgency && !isSorted(params.sort) && page.data.length < page.total;
        if (!mayMissUrgent && !page.data.some(({ id }) => isMadeUp(id))) {
          const data = join(page.data, cases, urgency);
          return { ...page, data: isSorted(params.sort) ? data : urgentFirst(data) };
        }
      }
      return cutPage(await matching(params, isCount), params);
    },

    getAll: async (params) => ({ data: await sortedSlice(await matching(params), params) }),

    async getOne({ id = '', signal }) {
      const wanted = String(id);
      const found = isMadeUp(wanted) && (await matching({ signal })).find((report) => report.id === wanted);
      if (found) return { data: found };
      const [{ data }, cases, urgency] = await Promise.all([
        platform.getOne(REPORTS, { id, signal }),
        casesFor({}),
        readUrgency(),
      ]);
      return { data: join([data], cases, urgency)[0] };
    },
  };
}
