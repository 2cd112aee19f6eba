import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { Field } from '../../fields/field.ts';
import { day } from '../../fields/index.ts';
import { dateFormat, type DateFormat } from '../../ui/dates.ts';
import { startOf } from './times.ts';

type Times = Pick<RecordOf<'events'>, 'date' | 'startTime' | 'endTime'>;

const usDay = dateFormat('en-US', { timeZone: 'UTC' });
const longDay = dateFormat(undefined, { timeZone: 'UTC', weekday: 'long', day: 'numeric', month: 'long' });
export const shortDay = dateFormat(undefined, {
  timeZone: 'UTC',
  weekday: 'short',
  day: 'numeric',
  month: 'short',
});

export const hoursText = ({ startTime, endTime }: Times): string =>
  [startTime, endTime].filter(Boolean).join(' – ');

const inFiguresAnd =
  (inWords: DateFormat, Words: 'small' | 'b'): Field<Times>['cell'] =>
  ({ date }) =>
    date && (
      <>
        <span>{usDay(date)}</span> <Words>{inWords(date)}</Words>
      </>
    );

/** The specified 2/3/2027 is the 2nd of March to most of the world, so words stand beside it. */
export const eventDate = (label: string): Field<Times> => ({
  ...day('date', label, { format: usDay }),
  cell: inFiguresAnd(shortDay, 'small'),
  detail: inFiguresAnd(longDay, 'b'),
  sortValue: startOf,
});
