import { formatDay, formatInstant } from '../../../ui/dates.ts';
import { isDayOnly, type Entry } from '../core/entry.ts';

export const dateOf = ({ createdAt }: Entry, formatMoment = formatInstant): string =>
  createdAt && (isDayOnly(createdAt) ? formatDay(createdAt) : formatMoment(createdAt));
