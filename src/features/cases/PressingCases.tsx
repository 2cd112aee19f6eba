import AlarmIcon from '@mui/icons-material/AlarmOutlined';
import { useQuery } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import type { ReactElement } from 'react';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useTranslate } from '../../i18n/index.ts';
import { filteredPath } from '../../paths.ts';
import { TaskCard } from '../../ui/TaskCard.tsx';
import { countQuery } from '../../views/reads/countQuery.ts';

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
  const reports = useQuery(countQuery(useApi(), REPORTS, { isNeglected: true }));
  const neglected = reports.data?.total ?? 0;
  const card = {
    icon: AlarmIcon,
    to: filteredPath('collegeAdmin', 'cases', { state: 'open' }),
    action: translate('cases.pressing.see'),
  };
  const unknown = (isError: boolean): ReactElement => (
    <TaskCard
      {...card}
      tone="gray"
      title={translate('cases.pressing.title')}
      detail={translate(isError ? 'cases.openCases.uncounted' : 'cases.openCases.counting')}
    />
  );
  const hasFailed = counts.some(({ isError }) => isError);
  if (hasFailed || urgent === undefined || overdue === undefined || ownerless === undefined)
    return unknown(hasFailed);
  const isPressing = urgent + overdue + neglected > 0;
  // Reports are the platform's to count. Cases do not wait for that, but an all-clear does.
  if (!isPressing && ownerless === 0 && !reports.data) return unknown(reports.isError);
  const remarks = [
    neglected > 0 && translate('cases.pressing.neglected', { count: neglected }),
    ownerless > 0 && translate('cases.pressing.ownerless', { count: ownerless }),
  ].filter(Boolean);
  return (
    <TaskCard
      {...card}
      tone={isPressing ? 'red' : ownerless > 0 ? 'yellow' : 'green'}
      title={translate(isPressing ? 'cases.pressing.counts' : 'cases.pressing.none', {
        urgent,
        overdue: overdue + neglected,
      })}
      detail={remarks.join(' ') || translate(isPressing ? 'cases.pressing.first' : 'cases.pressing.calm')}
    />
  );
}
