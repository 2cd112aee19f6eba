import type { Case, CategoryName, LinkName } from '../../dataProvider/journal/caseFile.ts';
import { messageKey, translate } from '../../i18n/index.ts';
import { adminName } from '../../timeline/entryWords.ts';
import { formatDay } from '../../ui/dates.ts';
import type { Noun } from '../../ui/words.ts';

export const CASES: Noun = { one: messageKey('cases.one'), many: messageKey('cases.many') };

const SHIPPED = ['safety', 'ragging', 'harassment', 'scam', 'facilities', 'other'] as const;

export const titleOf = ({ title, reference }: Pick<Case, 'title' | 'reference'>): string =>
  title || translate('cases.numbered', { reference });

export function categoryName(category: CategoryName | null): string {
  if (!category) return translate('cases.noCategory');
  const shipped = category.isShipped && SHIPPED.find((id) => id === category.id);
  return shipped ? translate(`cases.shipped.${shipped}`) : category.name;
}

export const ownerName = (owner: Case['owner']): string =>
  owner ? adminName(owner) : translate('cases.nobody');

export const dueWords = (day: string | null): string => (day ? formatDay(day) : translate('cases.noDue'));

export function linkName({ name, recordId, isReply }: LinkName): string {
  return isReply ? translate('cases.evidence.reply', { thread: name || recordId }) : name || recordId;
}

/** Text is never cut off as it is pasted, so its length is checked before it is sent. */
export function lengthFault(text: string, most: number): string | undefined {
  const { length } = [...text.trim()];
  return length > most ? translate('cases.tooLong', { most, length }) : undefined;
}
