import { useGetList } from 'ra-core';
import { useEffect } from 'react';
import { count, object } from '../../../dataProvider/values.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { FLAGGED_PATH } from '../paths.ts';

/** It asks only the journal, whose poll says when to ask again. */
export function useFlagCount(): { total: number | undefined; urgent: number } {
  const list = useGetList(
    'flags',
    { pagination: { page: 1, perPage: 1 } },
    { enabled: useAdmin().role === 'collegeAdmin' },
  );
  return { total: list.total, urgent: count(object(list.meta).urgent) };
}

export function FlagCount({ onCount }: SlotProps['menuCounts']): null {
  const { total = 0 } = useFlagCount();
  useEffect(() => onCount(FLAGGED_PATH, total), [onCount, total]);
  return null;
}
