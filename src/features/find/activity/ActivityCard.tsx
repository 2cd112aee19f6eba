import NewIcon from '@mui/icons-material/DynamicFeedOutlined';
import type { ReactNode } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { messageKey, useTranslate } from '../../../i18n/index.ts';
import { pathIn } from '../../../paths.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import type { Screen } from '../../../views/slots/feature.ts';

export const activityScreen: Screen = {
  label: messageKey('find.activity.title'),
  path: pathIn('collegeAdmin', 'activity'),
  icon: NewIcon,
};

/** It gives no count, which would take a read of every list. */
export function ActivityCard(): ReactNode {
  const translate = useTranslate();
  const { label, path, icon } = activityScreen;
  return (
    useAdmin().role === 'collegeAdmin' && (
      <TaskCard
        to={path}
        icon={icon}
        tone="blue"
        title={translate.declared(label)}
        detail={translate('find.activity.detail')}
        action={translate('find.activity.catchUp')}
      />
    )
  );
}
