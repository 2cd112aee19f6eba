import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useDataProvider, type DataProvider } from 'ra-core';
import { useState } from 'react';
import { ROSTERS_KEY } from '../../../hooks/useKeptRosters.ts';
import { useTellFailure } from '../../../hooks/useTellFailure.ts';
import { useTranslate } from '../../../i18n/index.ts';

type Write = (provider: DataProvider) => Promise<unknown>;

/** A write to a roster. Whatever comes of it, the rosters are read again, since a colleague may have changed one. */
export function useRosterWrite(): UseMutationResult<unknown, Error, Write> & { failure: string } {
  const translate = useTranslate();
  const provider = useDataProvider();
  const client = useQueryClient();
  const [failure, setFailure] = useState('');
  const tellFailure = useTellFailure(setFailure);
  const mutation = useMutation({
    mutationFn: (write: Write) => write(provider),
    onMutate: () => setFailure(''),
    onError: (error) => tellFailure(error, (why) => translate('roster.failed', { why })),
    onSettled: () =>
      Promise.all([ROSTERS_KEY, ['history']].map((queryKey) => client.invalidateQueries({ queryKey }))),
  });
  return { ...mutation, failure };
}
