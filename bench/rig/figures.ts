import type { Rig } from './Rig.ts';

export interface Figure {
  label: string;
  value: number;
  unit: keyof typeof DECIMALS;
  /** The target, where there is one. */
  atMost?: number | undefined;
  atLeast?: number | undefined;
  note?: string;
}

export interface Part {
  title: string;
  measure(rig: Rig, runs: number): AsyncIterable<Figure>;
}

const DECIMALS = { ms: 0, kB: 1, MB: 1, '×': 3, '': 0 };

export const isMissed = ({ value, atMost, atLeast }: Figure): boolean =>
  (atMost !== undefined && !(value <= atMost)) || (atLeast !== undefined && !(value >= atLeast));

export function formatFigure(figure: Figure): string {
  const { label, value, unit, atMost, atLeast, note = '' } = figure;
  const amount = (number: number): string => `${number.toFixed(DECIMALS[unit])} ${unit}`.trim();
  let target = '';
  const bound = atMost ?? atLeast;
  if (bound !== undefined) {
    const verdict = isMissed(figure) ? `MISSED by ${amount(Math.abs(value - bound))}` : 'met';
    target = `at ${atMost === undefined ? 'least' : 'most'} ${amount(bound)}: ${verdict}`;
  }
  const remarks = [target, note && `(${note})`].filter(Boolean).join('  ');
  return `  ${label.padEnd(52)}${amount(value).padStart(10)}  ${remarks}`.trimEnd();
}

/** By nearest rank. */
export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * values.length) - 1] ?? NaN;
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
