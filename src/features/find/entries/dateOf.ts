import { formatDay, formatInstant } from '../../../ui/dates.ts';
import { isDayOnly, type Entry } from '../core/entry.ts';

export const dateOf = ({ createdAt }: Entry): string =>
  createdAt && (isDayOnly(createdAt) ? formatDay(createdAt) : formatInstant(createdAt));
