import { useQueryClient } from '@tanstack/react-query';
import { useGetList, useUpdate } from 'ra-core';
import { useState } from 'react';
import { hasStatus } from '../../../dataProvider/errors.ts';
import {
  stateOf,
  type ReportCase as Case,
  type ReportCaseChange as CaseChange,
  type ReportCaseList as CaseList,
} from '../../../dataProvider/journal/reportCases.ts';
import type { CaseState } from '../../../dataProvider/journal/caseFile.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { sharedKeyOf } from '../../../dataProvider/rowKeys.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { count, text } from '../../../dataProvider/values.ts';
import { translate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import { useTellFailure } from '../../../hooks/useTellFailure.ts';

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

/** For one report only: key the component by it. */
export function useCase(report: Row): ReportCase {
  const client = useQueryClient();
  const id = sharedKeyOf(report.id);
  const cases = useGetList<Case>('report-cases');
  const kept = cases.data?.find((other) => other.id === id);
  const copies = count(report.copies) || 1;
  const isReopened = kept !== undefined && stateOf(kept, copies) !== kept.state;

  const [refusal, setRefusal] = useState<string>();
  const tellFailure = useTellFailure(setRefusal);

  // The first read since the panel opened. A later one comes unasked, and the admin may not have noticed it.
  const position = (cases.meta as CaseList['meta'] | undefined)?.position;
  const [seen, setSeen] = useState<number>();
  if (seen === undefined && position !== undefined && cases.isFetchedAfterMount) setSeen(position);

  const [update, { isPending, variables }] = useUpdate('report-cases', undefined, {
    // Changes are sent in the order in which they were made.
    scope: { id: 'report-cases' },
    onSettled() {
      void client.invalidateQueries({ queryKey: [REPORTS] });
      return client.invalidateQueries({ queryKey: ['report-cases'] });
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
      const data: CaseChange = { ...change, reports: copies, seen: seen ?? position };
      setRefusal(undefined);
      Promise.resolve(update('report-cases', { id, data }, { returnPromise: true })).catch(
        async (failure: unknown) => {
          tellFailure(failure, (why) =>
            translate('journal.cases.failed', { name: shorten(text(report.title)), why }),
          );
          if (!hasStatus(failure, 409)) return;
          // They have now been told of the colleague's change, so the next read counts as seen.
          await cases.refetch();
          setSeen(undefined);
        },
      );
    },
    refusal,
  };
}
