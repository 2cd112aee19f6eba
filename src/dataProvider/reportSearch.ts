import { foldText } from '../text/foldText.ts';
import type { Row } from './records.ts';
import { text } from './values.ts';

/** A platform's own search may cover a report's author, whose name would then find what they wrote. */
export function reportMatches(report: Row, search: string, fields = ['title', 'reason']): boolean {
  const wanted = foldText(search.trim());
  return fields.some((field) => foldText(text(report[field])).includes(wanted));
}
