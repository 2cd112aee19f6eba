import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { PENDING } from './item.ts';

/** Enough rows to tell whether a list is in the order of its dates. */
const SAMPLE = 25;
const MINUTE_MS = 60_000;

const timesOf = (rows: Row[]): number[] =>
  rows.flatMap(({ status, createdAt }) =>
    status === 'pending' && createdAt ? Date.parse(text(createdAt)) : [],
  );

const isSorted = (times: number[], sign: 1 | -1): boolean =>
  times.every((time, index) => sign * (time - (times[index - 1] ?? time)) >= 0);

/**
 * When the oldest pending row came, or null if none has a date. The platform cannot sort, but its lists are mostly
 * in order of arrival, and their two ends are then enough.
 */
export async function readOldestPending(
  api: CampusDataProvider,
  { name }: Declaration,
  signal?: AbortSignal,
): Promise<number | null> {
  const read = { filter: PENDING, signal };
  const first = await api.getList(name, { ...read, pagination: { page: 1, perPage: SAMPLE } });
  let times = timesOf(first.data);
  const page = first.meta.totalPages;
  if (page > 1 && times.length > 0) {
    const last = await api.getList(name, { ...read, pagination: { page, perPage: SAMPLE } });
    times = [...times, ...timesOf(last.data)];
    const isInOrder = last.data.length > 0 && (isSorted(times, 1) || isSorted(times, -1));
    if (!isInOrder) times = timesOf((await api.getAll(name, read)).data);
  }
  return times.length > 0 ? times.reduce((one, other) => Math.min(one, other)) : null;
}

/** Such as "oldest: 14 h", kept on one line. */
export function waitWords(ms: number): string {
  const minutes = Math.max(1, Math.floor(ms / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  const [unit, count] =
    hours < 1
      ? (['minutes', minutes] as const)
      : hours < 48
        ? (['hours', hours] as const)
        : (['days', Math.floor(hours / 24)] as const);
  return translate(`review.oldest.${unit}`, { count }).replaceAll(' ', '\u00a0');
}
