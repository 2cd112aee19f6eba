import { expect, test, vi } from 'vitest';
import { lateKeysIn } from '../../tooling/checkWords.ts';
import { checkChunks } from '../../tooling/chunks.ts';

test('a key that the first download lacks is found, whole or by its group, and one that it has is not', () => {
  expect(lateKeysIn('t(`shell.name`), t("jobs.selected"), t(`shell.status.${status}`)')).toEqual([]);
  expect(lateKeysIn('t(`writes.status.approved`)')).toEqual(['writes.status.approved']);
  expect(lateKeysIn('t(`writes.status.${status}`)')).toContain('writes.status.rejected');
});

test('the build fails on a chunk’s name that matches no module', () => {
  const error = vi.fn();
  checkChunks().buildEnd.call({ getModuleIds: () => ['/src/app/App.tsx'], error });
  expect(error.mock.calls[0][0]).toContain('app/signedOut.tsx');
  expect(error.mock.calls[0][0]).not.toContain('app/App.tsx');
});
