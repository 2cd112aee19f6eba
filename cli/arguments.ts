import { InvalidArgumentError } from 'commander';
import { toRowPath } from '../src/dataProvider/path.ts';

export const DEFAULT_DATA = './data';

export function wholeNumberUpTo(max: number): (value: string) => number {
  return (value) => {
    if (!/^\d+$/.test(value) || Number(value) > max) {
      throw new InvalidArgumentError(`Expected a whole number from 0 to ${max}.`);
    }
    return Number(value);
  };
}

export function roundSeconds(value: string): number {
  if (!/^\d*\.?\d+$/.test(value) || Number(value) < 0.1 || Number(value) > 3600) {
    throw new InvalidArgumentError('Expected a number of seconds from 0.1 to 3600.');
  }
  return Number(value);
}

/** Takes the address with or without `/api`, and returns it without. */
export function platformUrl(value: string): string {
  const url = URL.parse(value);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.search || url.hash) {
    throw new InvalidArgumentError('Expected an address such as https://api.campus.example.');
  }
  return url.origin + url.pathname.replace(/(\/api)?\/*$/, '');
}

export function rowPath(value: string): string {
  const path = toRowPath(value);
  if (!path) throw new InvalidArgumentError('Expected a path such as /collegeadmin/approve-student/{id}.');
  return path;
}
