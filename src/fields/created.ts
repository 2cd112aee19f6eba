import { formatDate } from '../ui/dates.ts';
import { day, instant } from './dates.tsx';
import type { Field } from './field.ts';

type Created = Field<{ createdAt: string | null }>;

/** When a record came. Its column has the day, and the drawer and exports have the time too. */
export const createdAt = (label: string): Created => ({
  ...instant('createdAt', label),
  cell: (item) => item.createdAt && formatDate(item.createdAt),
  mayBeAbsent: true,
});

/** For records whose time of day must not be known. */
export const createdOn = (label: string): Created => ({ ...day('createdAt', label), mayBeAbsent: true });
