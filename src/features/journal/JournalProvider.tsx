import { useQuery } from '@tanstack/react-query';
import { use, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import { TeamworkContext, type Teamwork } from '../../hooks/teamwork.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { reviewPath } from '../../paths.ts';
import { deferred } from '../../ui/deferred.tsx';
import { countQuery } from '../../views/reads/countQuery.ts';
import { MenuCountsContext, type MenuCounts } from '../../views/slots/screens.ts';
import { REPORTS_PATH } from './addresses.ts';

const Live = deferred(async () => (await import('./live/Live.tsx')).Live, { onlyWhenUsed: true });

/** The first screen has the network to itself. */
const START_AFTER_MS = 800;
/** Students' reports do not pass through the journal, so the poll never hears of them. */
const COUNT_EVERY_MS = 30_000;

/** Starts the poll, and counts new cases for the sidebar. */
export function JournalProvider({ children }: { children: ReactNode }): ReactElement {
  const { role } = useAdmin();
  const [teamwork, setTeamwork] = useState<Teamwork>();
  // The queue cannot wait to be dealt its items.
  const [hasStarted, setStarted] = useState(() => location.pathname === reviewPath(role));
  useEffect(() => {
    const timer = setTimeout(() => setStarted(true), START_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const { data: newCases } = useQuery({
    ...countQuery(useApi(), REPORTS, { state: 'new' }),
    enabled: hasStarted && role === 'collegeAdmin',
    refetchInterval: COUNT_EVERY_MS,
  });
  const count = newCases?.total ?? 0;
  const others = use(MenuCountsContext);
  const counts = useMemo(
    (): MenuCounts => ({ ...others, [REPORTS_PATH]: { count, meaning: 'new' } }),
    [count, others],
  );

  return (
    <TeamworkContext value={teamwork}>
      <MenuCountsContext value={counts}>{children}</MenuCountsContext>
      {hasStarted && <Live onStart={setTeamwork} />}
    </TeamworkContext>
  );
}
