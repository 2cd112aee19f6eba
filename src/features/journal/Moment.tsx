import type { ReactNode } from 'react';
import { formatInstant } from '../../ui/dates.ts';

export const Moment = ({ at }: { at: string | null }): ReactNode =>
  at && <time dateTime={at}>{formatInstant(at)}</time>;
