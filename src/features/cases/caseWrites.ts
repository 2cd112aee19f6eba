import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import type { CaseChange, CaseFile, NewCase, NewLink } from '../../dataProvider/journal/caseFile.ts';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import type { CaseSubject } from '../../views/slots/feature.ts';

export const linkTo = ({ declaration, row, reply, flag }: CaseSubject): NewLink => ({
  resource: declaration.name,
  recordId: row.id,
  name: declaration.nameOf(row),
  reply,
  saw: declaration.isPerson ? undefined : row,
  flag,
});

interface CaseWrites {
  start: (data: NewCase) => Promise<CaseFile>;
  update: (id: string, data: CaseChange) => Promise<CaseFile>;
  /** Reads again whatever shows a case. It does not wait for the reports, which are the platform's. */
  refresh: () => Promise<unknown>;
}

export function useCaseWrites(): CaseWrites {
  const provider = useDataProvider();
  const client = useQueryClient();
  return {
    start: async (data) =>
      (await provider.create<CaseFile>('cases', { data: data as Partial<CaseFile> })).data,
    update: async (id, data) =>
      (
        await provider.update<CaseFile>('cases', {
          id,
          data: data as Partial<CaseFile>,
          previousData: undefined,
        })
      ).data,
    refresh() {
      void client.invalidateQueries({ queryKey: [REPORTS] });
      return Promise.all(
        ['cases', 'report-cases', 'notes'].map((name) => client.invalidateQueries({ queryKey: [name] })),
      );
    },
  };
}
