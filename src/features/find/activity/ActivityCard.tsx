import NewIcon from '@mui/icons-material/DynamicFeedOutlined';
import type { ReactNode } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { pathIn } from '../../../paths.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import type { Screen } from '../../../views/slots/feature.ts';

export const activityScreen: Screen = {
  label: 'What is new',
  path: pathIn('collegeAdmin', 'activity'),
  icon: NewIcon,
};

/** It gives no count, which would take a read of every list. */
export function ActivityCard(): ReactNode {
  const { label, path, icon } = activityScreen;
  return (
    useAdmin().role === 'collegeAdmin' && (
      <TaskCard
        to={path}
        icon={icon}
        tone="blue"
        title={label}
        detail="Posts and replies from every list."
        action="Catch up"
      />
    )
  );
}
