import { useQueryClient } from '@tanstack/react-query';
import { useGetList, useUpdate } from 'ra-core';
import { describeFailedWrite, messageOf } from '../../../dataProvider/errors.ts';
import {
  stateOf,
  type Case,
  type CaseChange,
  type CaseList,
  type CaseState,
} from '../../../dataProvider/journal/cases.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { sharedKeyOf } from '../../../dataProvider/rowKeys.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { count } from '../../../dataProvider/values.ts';

export interface ReportCase {
  isLoading: boolean;
  loadError: Error | null;
  reload: () => unknown;
  /** Undefined until somebody has touched it. */
  kept: Case | undefined;
  /** These two are as asked for while a change is under way. */
  state: CaseState;
  ownerId: string;
  copies: number;
  /** An identical report has come since it was last changed. */
  isReopened: boolean;
  change: (change: Omit<CaseChange, 'reports' | 'seen'>) => void;
  /** Why the last change was not made. */
  refusal: string | undefined;
}

export function useCase(report: Row): ReportCase {
  const client = useQueryClient();
  const id = sharedKeyOf(report.id);
  const cases = useGetList<Case>('cases');
  const kept = cases.data?.find((other) => other.id === id);
  const copies = count(report.copies) || 1;
  const isReopened = kept !== undefined && stateOf(kept, copies) !== kept.state;

  const [update, { isPending, variables, error }] = useUpdate('cases', undefined, {
    // Changes are sent in the order in which they were made.
    scope: { id: 'cases' },
    onSettled() {
      void client.invalidateQueries({ queryKey: [REPORTS] });
      return client.invalidateQueries({ queryKey: ['cases'] });
    },
  });
  const asked = isPending ? (variables.data as CaseChange) : undefined;

  return {
    isLoading: cases.isPending,
    loadError: cases.error,
    reload: cases.refetch,
    kept,
    state: asked?.state ?? stateOf(kept, copies),
    ownerId: (asked?.owner === undefined ? kept?.owner.id : asked.owner) ?? '',
    copies,
    isReopened,
    change(change) {
      const seen = (cases.meta as CaseList['meta'] | undefined)?.position;
      const data: CaseChange = { ...change, reports: copies, seen };
      void update('cases', { id, data });
    },
    refusal: error ? describeFailedWrite(error, messageOf(error)) : undefined,
  };
}
