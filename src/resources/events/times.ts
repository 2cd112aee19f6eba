// An event's times are free text: "18:00", "6.30 p.m.", "0930 hrs", "शाम ६ बजे", "6-8 pm", "to be announced".

export const DAY_MINUTES = 24 * 60;
const NOON = 12 * 60;

/** In minutes after the midnight that begins the event's day. */
export interface Hours {
  from: number;
  /** Absent when no end can be read. */
  to?: number;
}

interface Clock {
  minutes: number;
  /** How it was told whether that is before noon: in words, by a 24-hour clock, by looking like one, or not. */
  half: 'said' | 'sure' | 'likely' | 'unknown';
}

const RANGE = /[-–—]|\b(?:to|till|until)\b|से/;
const CLOCK = /(?<![\d/.:])(\d\d?)(?:[:.h]?([0-5]\d))?(?::\d\d)?(?![\d/]|[.:]\d|st|nd|rd|th)/;
const MORNING = /(?<![a-z])a\.?\s?m\b|morning|सुबह/;
const LATER = /(?<![a-z])p\.?\s?m\b|noon|evening|night|दोपहर|शाम|रात/;
const NIGHT = /night|रात/;

function readClock(text: string): Clock | undefined {
  const [, digits = /\b(noon|midday|midnight)/.test(text) ? '12' : '', past] = CLOCK.exec(text) ?? [];
  const hour = Number(digits);
  if (digits === '' || hour > 24) return undefined;
  const minutes = hour * 60 + Number(past ?? 0);
  if (hour === 0 || hour > 12) return { minutes: minutes % DAY_MINUTES, half: 'sure' };
  const isEarly = MORNING.test(text) || (NIGHT.test(text) && hour % 12 < 5);
  if (isEarly || LATER.test(text)) return { minutes: (minutes % NOON) + (isEarly ? 0 : NOON), half: 'said' };
  return { minutes, half: digits.length === 2 && past ? 'likely' : 'unknown' };
}

function plain(text: string): string {
  const moment = new Date(/^\d{4}-\d\d-\d\dT/.test(text) ? text : NaN);
  if (!isNaN(moment.getTime())) return moment.toTimeString().slice(0, 5);
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
}

/** In "10:30 to 11:30 pm", the first is no 24-hour time. */
const readingsOf = ({ minutes, half }: Clock, other: Clock | undefined): number[] =>
  half === 'unknown' || (half === 'likely' && other?.half === 'said')
    ? [minutes % NOON, (minutes % NOON) + NOON]
    : [minutes];

/** Each way to read them: none for "TBA", and two for "6 to 8". An end before the start is on the next day. */
export function hoursOf({ startTime, endTime }: { startTime: string; endTime: string }): Hours[] {
  const [first = '', second = ''] = plain(startTime).split(RANGE);
  if (/(all|whole|full).?day|पूरे दिन|पूरा दिन/.test(plain(startTime))) return [{ from: 0, to: DAY_MINUTES }];
  const start = readClock(first);
  const end = readClock(plain(endTime)) ?? readClock(second);
  if (!start) return [];

  const spans = readingsOf(start, end).flatMap((from) =>
    (end ? readingsOf(end, start) : []).flatMap((to) =>
      to === from ? [] : { from, to: to < from ? to + DAY_MINUTES : to },
    ),
  );
  const shortest = Math.min(...spans.map(({ from, to }) => to - from));
  const readings: Hours[] =
    spans.length > 0
      ? spans.filter(({ from, to }) => to - from === shortest)
      : readingsOf(start, end).map((from) => ({ from }));
  const byDay = readings.filter(({ from, to = 0 }) => from >= 5 * 60 && from < 22 * 60 && to <= DAY_MINUTES);
  return byDay.length > 0 ? byDay : readings;
}

/** The minute at which it begins, for sorting. With no time that can be read, it is last in its day. */
export function startOf(event: { date: string | null; startTime: string; endTime: string }): number | null {
  return event.date ? Date.parse(event.date) / 60_000 + (hoursOf(event)[0]?.from ?? DAY_MINUTES - 1) : null;
}
