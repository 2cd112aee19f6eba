import { useGetList } from 'ra-core';
import { useEffect } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { FLAGGED_PATH } from '../paths.ts';

/** It asks only the journal, whose poll says when to ask again. */
export function FlagCount({ onCount }: SlotProps['menuCounts']): null {
  const { total = 0 } = useGetList(
    'flags',
    { pagination: { page: 1, perPage: 1 } },
    { enabled: useAdmin().role === 'collegeAdmin' },
  );
  useEffect(() => onCount(FLAGGED_PATH, total), [onCount, total]);
  return null;
}
