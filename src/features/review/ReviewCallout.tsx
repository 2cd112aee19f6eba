import ReviewIcon from '@mui/icons-material/TaskAlt';
import type { ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { reviewPath } from '../../paths.ts';
import { TaskCard } from '../../ui/TaskCard.tsx';
import { counted } from '../../ui/words.ts';
import { usePendingCounts } from './usePendingCounts.ts';

export function ReviewCallout(): ReactElement {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { byKind, total } = usePendingCounts();
  const waiting = byKind.flatMap(({ kind, count }) => (count ? counted(count, kind.noun) : [])).join(', ');
  const title =
    total === undefined
      ? translate('review.queue')
      : translate(total ? 'review.waiting' : 'review.noneWaiting', { count: total });
  return (
    <TaskCard
      to={reviewPath(role)}
      icon={ReviewIcon}
      tone={total === 0 ? 'green' : 'yellow'}
      title={title}
      detail={total ? waiting : translate('review.about')}
      action={translate('review.openQueue')}
    />
  );
}
