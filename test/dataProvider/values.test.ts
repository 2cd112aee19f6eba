import { expect, test } from 'vitest';
import { instant } from '../../src/dataProvider/values.ts';

test('a timestamp on any day that can be written is read as `Date` reads it', () => {
  const twoDigits = (count) => Array.from({ length: count }, (_, at) => String(at).padStart(2, '0'));
  const written = ['2027', '2028'].flatMap((year) =>
    twoDigits(14).flatMap((month) => twoDigits(33).map((day) => `${year}-${month}-${day}T23:59:59.999Z`)),
  );
  expect(written.map(instant)).toEqual(written.map((text) => new Date(text).toJSON()));
});
