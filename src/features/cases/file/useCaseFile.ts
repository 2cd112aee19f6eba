import { useMutation, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { useState } from 'react';
import { hasStatus } from '../../../dataProvider/errors.ts';
import type { CaseChange, CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useTellFailure } from '../../../hooks/useTellFailure.ts';
import { translate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import { useCaseWrites } from '../caseWrites.ts';

/** Not `useGetOne`'s key, which react-admin fills with a list's rows. Those are not whole files. */
export const fileKey = (id: string | undefined): unknown[] => ['cases', 'file', id];

/** Reading a case records that this admin has opened it. Its evidence is compared with the platform once. */
export function useCaseFile(id: string | undefined): UseQueryResult<CaseFile> {
  const provider = useDataProvider();
  const api = useApi();
  const client = useQueryClient();
  const read = useQuery({
    queryKey: fileKey(id),
    queryFn: async ({ signal }) => (await provider.getOne<CaseFile>('cases', { id: id!, signal })).data,
    enabled: id !== undefined,
    gcTime: 0,
  });
  useQuery({
    queryKey: ['evidence check', id],
    async queryFn() {
      await api.checkEvidence({ id: id! });
      // Read again, since a change may have overtaken the file that the check brings.
      await client.invalidateQueries({ queryKey: fileKey(id) });
      return true;
    },
    enabled: read.data?.evidence.some(({ unlinkedAt }) => !unlinkedAt) === true,
    staleTime: Infinity,
    gcTime: 0,
  });
  return read;
}

export interface CaseChanges {
  /** Sends a change, and tells of its failure. */
  change: (change: CaseChange) => void;
  /** The same for a dialog, which tells of a failure itself. */
  send: (change: CaseChange) => Promise<unknown>;
  forToast: (why: string) => string;
  /** What is under way, to be shown as if it were made. */
  asked: CaseChange;
  /** Why the last `change` was not made. */
  refusal: string | undefined;
}

/**
 * For one case only: key the component by it. `position` is the journal's at the latest read, and undefined until
 * there has been one.
 */
export function useCaseChanges(
  name: string,
  position: number | undefined,
  write: (change: CaseChange) => Promise<unknown>,
): CaseChanges {
  const { refresh } = useCaseWrites();
  const [refusal, setRefusal] = useState<string>();
  const tellFailure = useTellFailure(setRefusal);

  // The first read since the case was opened. A later one comes unasked, and the admin may not have noticed it.
  const [seen, setSeen] = useState<number>();
  if (seen === undefined && position !== undefined) setSeen(position);

  const { mutateAsync, isPending, variables } = useMutation({
    mutationFn: write,
    // Changes are sent in the order in which they were made.
    scope: { id: 'cases' },
    onSettled: refresh,
  });

  async function send(change: CaseChange): Promise<unknown> {
    setRefusal(undefined);
    try {
      return await mutateAsync({ ...change, seen });
    } catch (failure) {
      // They are now told of the colleague's change, so the read that has just come counts as seen.
      if (hasStatus(failure, 409)) setSeen(undefined);
      throw failure;
    }
  }
  const forToast = (why: string): string => translate('cases.failed', { name: shorten(name), why });
  return {
    change: (change) => void send(change).catch((failure: unknown) => tellFailure(failure, forToast)),
    send,
    forToast,
    asked: isPending ? variables : {},
    refusal,
  };
}
