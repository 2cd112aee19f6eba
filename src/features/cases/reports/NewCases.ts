import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { useApi } from '../../../hooks/useApi.ts';
import type { MenuCountProps } from '../../../resources/declaration.ts';
import { countQuery, REPORTS_EVERY_MS } from '../../../views/reads/countQuery.ts';
import { useIsPastFirstScreen } from '../../../hooks/useIsPastFirstScreen.ts';

/** The sidebar's count. It follows the cases, and so is the same for all colleagues. */
export function NewCases({ onCount }: MenuCountProps): null {
  const { data } = useQuery({
    ...countQuery(useApi(), REPORTS, { state: 'new' }),
    enabled: useIsPastFirstScreen(),
    // Students' reports do not pass through the journal, so the poll never hears of them.
    refetchInterval: REPORTS_EVERY_MS,
  });
  const count = data?.total ?? 0;
  useEffect(() => onCount(REPORTS, count), [count, onCount]);
  return null;
}
