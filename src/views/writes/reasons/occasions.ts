// What a reason is given for, such as `forums.delete`, and the reasons that are ready for each.
import { useGetList } from 'ra-core';
import { endpointOf, isByMembers } from '../../../dataProvider/endpoints.ts';
import type { ReadyReasons } from '../../../dataProvider/journal/reasons.ts';
import { useIsJournalKept } from '../../../hooks/useIsJournalKept.ts';
import { translate } from '../../../i18n/index.ts';
import type { Declaration, ReadyReason } from '../../../resources/declaration.ts';
import { declarationOf } from '../../../resources/index.ts';

export type Sanction = 'rejected' | 'delete';

export const WARNING = 'warning';

const FRESH_MS = 60_000;

export const isSanction = (action: string): action is Sanction =>
  action === 'rejected' || action === 'delete';

export const occasionOf = (resource: string, action: Sanction): string => `${resource}.${action}`;

function partsOf(occasion: string): { list: Declaration | undefined; action: Sanction } {
  const [resource = '', action] = occasion.split('.');
  return { list: declarationOf(resource), action: action === 'rejected' ? action : 'delete' };
}

export function occasionName(occasion: string): string {
  const { list, action } = partsOf(occasion);
  return list
    ? translate(`reasons.occasion.${action}`, { list: translate.declared(list.label) })
    : translate('reasons.occasion.warning');
}

function usualFor(list: Declaration, action: Sanction): ReadyReason[] {
  if (list.readyReasons) return list.readyReasons;
  if (list.isPerson && action === 'delete') return ['spam', 'harassment', 'left', 'duplicate'];
  if (list.hasRoster) return ['roster', 'unverified', 'rules', 'duplicate', 'spam'];
  if (list.isPerson) return ['unverified', 'left', 'duplicate'];
  return isByMembers(endpointOf(list.name))
    ? ['spam', 'harassment', 'content', 'duplicate']
    : ['mistake', 'unused', 'duplicate'];
}

export function usualReasons(occasion: string): string[] {
  const { list, action } = partsOf(occasion);
  const names: ReadyReason[] = list ? usualFor(list, action) : ['rules', 'spam', 'harassment', 'content'];
  return names.map((name) => translate(`reasons.ready.${name}`));
}

interface OwnReasons {
  /** Null where the campus has kept the usual ones. */
  of: (occasion: string) => string[] | null;
  isLoading: boolean;
  canEdit: boolean;
}

export function useOwnReasons(): OwnReasons {
  const isJournalKept = useIsJournalKept();
  const { data, isLoading } = useGetList<ReadyReasons>(
    'ready-reasons',
    {},
    { enabled: isJournalKept, staleTime: FRESH_MS },
  );
  return {
    of: (occasion) => data?.find(({ id }) => id === occasion)?.reasons ?? null,
    isLoading,
    canEdit: isJournalKept && data !== undefined,
  };
}
