import FlaggedIcon from '@mui/icons-material/NewReleasesOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import { FLAGGED_PATH } from '../paths.ts';
import { useFlagCount } from './FlagCount.ts';

export function FlagsCard(): ReactNode {
  const translate = useTranslate();
  const { total, urgent } = useFlagCount();
  const counted = total ? translate('flags.card.open', { count: total }) : translate('flags.none.title');
  return (
    <TaskCard
      to={FLAGGED_PATH}
      icon={FlaggedIcon}
      tone={urgent > 0 ? 'red' : total === 0 ? 'green' : 'yellow'}
      title={total === undefined ? translate('flags.title') : counted}
      detail={translate(urgent > 0 ? 'flags.card.urgent' : 'flags.card.about', { count: urgent })}
      action={translate('flags.card.action')}
    />
  );
}
