import { useQueryClient } from '@tanstack/react-query';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import type { Entry } from '../core/entry.ts';

export interface EntryLink {
  to: string;
  state: object;
  onClick: () => void;
}

/** Props for a `Link` to an entry's record, which opens at once from the row that is at hand. */
export function useEntryLink(): (entry: Entry) => EntryLink {
  const client = useQueryClient();
  return ({ declaration, row }) => ({
    to: recordPath(declaration, row.id),
    state: CLOSES_BACK,
    onClick: () => void client.setQueryData([declaration.name, 'getOne', { id: row.id }], row),
  });
}
