import { useState, type ReactElement, type ReactNode } from 'react';
import { TeamworkContext, type Teamwork } from '../../../hooks/teamwork.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { reviewPath } from '../../../paths.ts';
import { deferred } from '../../../ui/deferred.tsx';
import { useIsPastFirstScreen } from '../../../hooks/useIsPastFirstScreen.ts';

const Live = deferred(async () => (await import('./Live.tsx')).Live, { onlyWhenUsed: true });

export function LiveProvider({ children }: { children: ReactNode }): ReactElement {
  const { role } = useAdmin();
  const [teamwork, setTeamwork] = useState<Teamwork>();
  // The queue cannot wait to be dealt its items.
  const [opensOnQueue] = useState(() => location.pathname === reviewPath(role));
  const isPastFirstScreen = useIsPastFirstScreen();
  return (
    <TeamworkContext value={teamwork}>
      {children}
      {(isPastFirstScreen || opensOnQueue) && <Live onStart={setTeamwork} />}
    </TeamworkContext>
  );
}
