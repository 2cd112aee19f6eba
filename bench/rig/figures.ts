import { GROWTH } from '../targets.ts';
import type { Rig } from './Rig.ts';

export interface Figure {
  label: string;
  value: number;
  unit: keyof typeof DECIMALS;
  /** The target, where there is one. */
  atMost?: number | undefined;
  note?: string;
}

export interface Part {
  title: string;
  measure(rig: Rig, runs: number): AsyncIterable<Figure>;
}

const DECIMALS = { ms: 0, kB: 1, MB: 1, '×': 2 };

export const isMissed = ({ value, atMost }: Figure): boolean => atMost !== undefined && !(value <= atMost);

/** What ten times the data costs. */
export const growth = (label: string, unit: 'ms' | 'MB', small: number, large: number): Figure => ({
  label,
  value: large / small,
  unit: '×',
  atMost: GROWTH,
  note: `${small.toFixed(1)} to ${large.toFixed(1)} ${unit}`,
});

export function formatFigure(figure: Figure): string {
  const { label, value, unit, atMost, note = '' } = figure;
  const amount = (number: number): string => `${number.toFixed(DECIMALS[unit])} ${unit}`.trim();
  const target = atMost !== undefined && `at most ${amount(atMost)}: ${isMissed(figure) ? 'MISSED' : 'met'}`;
  const remarks = [target, note && `(${note})`].filter(Boolean).join('  ');
  return `  ${label.padEnd(52)}${amount(value).padStart(10)}  ${remarks}`.trimEnd();
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function medianOf<Key extends string>(samples: Record<Key, number>[], key: Key): number {
  return median(samples.map((sample) => sample[key]));
}

/** One after another, so that the runs do not slow each other. */
export async function repeat<Result>(runs: number, measure: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure());
  return results;
}
