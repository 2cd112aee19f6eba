import fc from 'fast-check';
import { expect, test } from 'vitest';
import samples from '../../server/demo/seed/samples.json' with { type: 'json' };
import { sieveOf, sift } from '../../src/features/find/core/sieve.ts';

const itemOf = (texts) => ({ texts, sieve: sieveOf(texts) });

test('whatever holds every needle is kept, in any script and in its order', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'ab 9') }));
  const lists = fc.array(fc.array(text, { minLength: 1 }), { minLength: 1 });
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.nat(6)), { maxLength: 3 });
  fc.assert(
    fc.property(lists, fc.nat(), cuts, (lists, chosen, cuts) => {
      const items = lists.map(itemOf);
      const { texts } = items[chosen % items.length];
      const needles = cuts.map(([which, at, length]) => texts[which % texts.length].slice(at, at + length));
      const holdsAll = (item) => needles.every((needle) => item.texts.some((text) => text.includes(needle)));
      expect(sift(items, needles).filter(holdsAll)).toEqual(items.filter(holdsAll));
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('nine in ten of the posts that lack a word need no reading', () => {
  const items = samples.forums.map(({ content, replies }) => itemOf([content, ...replies]));
  const words = ['zebra', 'bitcoin', 'giraffe', 'upfront', '9000000042', 'धोखाधड़ी'];
  const kept = words.flatMap((word) => sift(items, [word]));
  expect(kept.length).toBeLessThan((items.length * words.length) / 10);
});
