import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { DAY_MINUTES, hoursOf, startOf } from './times.ts';

export type CampusEvent = RecordOf<'events'>;

export interface Overlap {
  event: CampusEvent;
  /** If not, it depends on a time that is missing, or that can be read in two ways. */
  isSure: boolean;
}

type Span = [from: number, to: number];

/** How long an event with no end may go on. */
const OPEN_ENDED_MINUTES = 120;

const midnightOf = ({ date }: CampusEvent): number => Date.parse(date ?? '') / 60_000;

function spansOf(event: CampusEvent, openEnded: number): Span[] {
  const midnight = midnightOf(event);
  return hoursOf(event).map(({ from, to = from + openEnded }) => [midnight + from, midnight + to]);
}

function widestSpansOf(event: CampusEvent): Span[] {
  const spans = spansOf(event, OPEN_ENDED_MINUTES);
  return spans.length > 0 ? spans : [[midnightOf(event), midnightOf(event) + DAY_MINUTES]];
}

/** One that begins as another ends does not. */
const meetsAny = (spans: Span[]) => (span: Span) =>
  spans.some(([from, to]) => from < span[1] && span[0] < to);

function surelyOverlap(one: CampusEvent, other: CampusEvent): boolean {
  const [ours, theirs] = [spansOf(one, 1), spansOf(other, 1)];
  return ours.length > 0 && ours.every(meetsAny(theirs)) && theirs.every(meetsAny(ours));
}

/** The approved and the pending events at the same time: the sure ones first, and then by their start. */
export function overlapsOf(event: CampusEvent, all: CampusEvent[]): Overlap[] {
  const meetsOurs = meetsAny(widestSpansOf(event));
  return all
    .filter((other) => other.id !== event.id && other.status !== 'rejected')
    .filter((other) => Math.abs(midnightOf(other) - midnightOf(event)) <= DAY_MINUTES)
    .filter((other) => widestSpansOf(other).some(meetsOurs))
    .map((other) => ({ event: other, isSure: surelyOverlap(event, other) }))
    .sort(
      (a, b) => Number(b.isSure) - Number(a.isSure) || Number(startOf(a.event)) - Number(startOf(b.event)),
    );
}
