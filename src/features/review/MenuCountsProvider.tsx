import { use, useCallback, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { pathIn, reviewPath } from '../../paths.ts';
import { FeaturesContext } from '../../views/slots/feature.ts';
import { extendedLists, MenuCountsContext, type MenuCounts } from '../../views/slots/screens.ts';
import { Slot } from '../../views/slots/Slot.tsx';
import { usePendingCounts } from './usePendingCounts.ts';

export function MenuCountsProvider({ children }: { children: ReactNode }): ReactElement {
  const { role } = useAdmin();
  const { byKind, total = 0 } = usePendingCounts();
  const [newCounts, setNewCounts] = useState<MenuCounts>({});
  const onCount = useCallback(
    (name: string, count: number) =>
      setNewCounts((others) => ({ ...others, [pathIn(role, name)]: { count, meaning: 'new' } })),
    [role],
  );
  const onWaiting = useCallback(
    (path: string, count: number) =>
      setNewCounts((others) => ({ ...others, [path]: { count, meaning: 'pending' } })),
    [],
  );
  const counts: MenuCounts = { ...newCounts, [reviewPath(role)]: { count: total, meaning: 'pending' } };
  for (const { kind, count = 0 } of byKind) counts[pathIn(role, kind.name)] = { count, meaning: 'pending' };
  // The sidebar need only be redrawn when a count has changed.
  const json = JSON.stringify(counts);
  const steadyCounts = useMemo(() => JSON.parse(json) as MenuCounts, [json]);
  return (
    <MenuCountsContext value={steadyCounts}>
      {children}
      <Slot name="menuCounts" with={{ onCount: onWaiting }} />
      {extendedLists(use(FeaturesContext), role).map(
        ({ name, views }) => views?.menuCount && <views.menuCount key={name} onCount={onCount} />,
      )}
    </MenuCountsContext>
  );
}
