import AlarmIcon from '@mui/icons-material/AlarmOutlined';
import { useGetList } from 'ra-core';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { filteredPath } from '../../paths.ts';
import { TaskCard } from '../../ui/TaskCard.tsx';

/** A case falls overdue with no write for the poll to tell of. Counting costs the platform nothing. */
const RECOUNT_MS = 15 * 60_000;

const useCount = (filter: object): { total?: number | undefined; isError: boolean } =>
  useGetList(
    'cases',
    { filter: { state: 'open', ...filter }, pagination: { page: 1, perPage: 1 } },
    { refetchInterval: RECOUNT_MS },
  );

/** The dashboard's card for the cases that cannot wait. */
export function PressingCases(): ReactElement {
  const translate = useTranslate();
  const counts = [
    useCount({ isUrgent: true }),
    useCount({ isOverdue: true }),
    useCount({ needsOwner: true }),
  ];
  const [urgent, overdue, ownerless] = counts.map(({ total }) => total);
  const card = {
    icon: AlarmIcon,
    to: filteredPath('collegeAdmin', 'cases', { state: 'open' }),
    action: translate('cases.pressing.see'),
  };
  const hasFailed = counts.some(({ isError }) => isError);
  if (hasFailed || urgent === undefined || overdue === undefined || ownerless === undefined) {
    const detail = translate(hasFailed ? 'cases.openCases.uncounted' : 'cases.openCases.counting');
    return <TaskCard {...card} tone="gray" title={translate('cases.pressing.title')} detail={detail} />;
  }
  const isPressing = urgent + overdue > 0;
  return (
    <TaskCard
      {...card}
      tone={isPressing ? 'red' : ownerless > 0 ? 'yellow' : 'green'}
      title={translate(isPressing ? 'cases.pressing.counts' : 'cases.pressing.none', { urgent, overdue })}
      detail={
        ownerless > 0
          ? translate('cases.pressing.ownerless', { count: ownerless })
          : translate(isPressing ? 'cases.pressing.first' : 'cases.pressing.calm')
      }
    />
  );
}
