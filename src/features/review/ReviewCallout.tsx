import ReviewIcon from '@mui/icons-material/TaskAlt';
import type { ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { reviewPath } from '../../paths.ts';
import { TaskCard } from '../../ui/TaskCard.tsx';
import { grouped } from '../../i18n/index.ts';
import { counted } from '../../ui/words.ts';
import { usePendingCounts } from './usePendingCounts.ts';

export function ReviewCallout(): ReactElement {
  const { role } = useAdmin();
  const { byKind, total } = usePendingCounts();
  const waiting = byKind.flatMap(({ kind, count }) => (count ? counted(count, kind.noun) : [])).join(', ');
  const title =
    total === undefined ? 'Review queue' : `${total ? grouped(total) : 'Nothing'} waiting for review`;
  return (
    <TaskCard
      to={reviewPath(role)}
      icon={ReviewIcon}
      tone={total === 0 ? 'green' : 'yellow'}
      title={title}
      detail={total ? waiting : 'Sign-ups are decided here, one key each'}
      action="Open the queue"
    />
  );
}
