import { deferred } from '../../ui/deferred.tsx';
import type { Feature } from '../../views/slots/feature.ts';

/** A function, so that a console without a journal never fetches its code. */
export function createWarnings(): Feature {
  const inPlace = { placeholder: null };
  const Warnings = deferred(async () => (await import('./Warnings.tsx')).Warnings, inPlace);
  const OfAuthor = deferred(async () => (await import('./Warnings.tsx')).AuthorWarnings, inPlace);
  const OfAccount = deferred(async () => (await import('./Warnings.tsx')).AccountWarnings, inPlace);
  return { slots: { recordSections: [OfAccount], personMarks: [Warnings], flagSections: [OfAuthor] } };
}
