import OnIcon from '@mui/icons-material/NotificationsActiveOutlined';
import OffIcon from '@mui/icons-material/NotificationsOffOutlined';
import type { ReactElement } from 'react';
import type { WatchStatus } from '../../../dataProvider/journal/watch.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import { WATCH_PATH } from '../paths.ts';
import { useWatchStatus } from './useWatchStatus.ts';

type Standing = 'unknown' | 'off' | 'blind' | 'nobody' | 'stuck' | 'demo' | 'on';

function standingOf(status: WatchStatus | undefined): Standing {
  if (!status) return 'unknown';
  if (status.state !== 'on') return status.state;
  if (status.tellsNobody) return 'nobody';
  if (status.undelivered > 0) return 'stuck';
  return status.isDemo ? 'demo' : 'on';
}

/** On the dashboard: whether anyone would hear of a report that came tonight. */
export function WatchCard(): ReactElement {
  const translate = useTranslate();
  const standing = standingOf(useWatchStatus().data);
  const isWell = standing === 'on' || standing === 'demo';
  return (
    <TaskCard
      to={WATCH_PATH}
      icon={isWell || standing === 'unknown' ? OnIcon : OffIcon}
      tone={isWell ? 'green' : standing === 'unknown' ? 'gray' : 'red'}
      title={translate(`alerts.card.${standing}.title`)}
      detail={translate(`alerts.card.${standing}.detail`)}
      action={translate('alerts.card.open')}
    />
  );
}
