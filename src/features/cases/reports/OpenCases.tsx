import FlagIcon from '@mui/icons-material/FlagOutlined';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import { toSearch } from '../../../views/list/params.ts';
import { countQuery } from '../../../views/reads/countQuery.ts';
import { REPORTS_PATH } from '../../../timeline/historyPaths.ts';

const OPEN_STATES = ['new', 'in progress'];

export function OpenCases(): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const counts = useQueries({
    queries: OPEN_STATES.map((state) => countQuery(api, REPORTS, { state })),
  });
  // Once it is taken, it counts among the urgent cases.
  const urgent = useQuery(countQuery(api, REPORTS, { state: 'new', isUrgent: true })).data?.total;

  const card = {
    icon: FlagIcon,
    to: REPORTS_PATH,
    action: translate('cases.openCases.seeReports'),
    tone: 'gray',
  } as const;
  const [fresh, inProgress] = counts.map(({ data }) => data?.total);
  if (fresh === undefined || inProgress === undefined) {
    const detail = counts.some(({ isError }) => isError)
      ? translate('cases.openCases.uncounted')
      : translate('cases.openCases.counting');
    return <TaskCard {...card} title={translate('cases.openCases.title')} detail={detail} />;
  }
  if (fresh + inProgress === 0)
    return (
      <TaskCard
        {...card}
        tone="green"
        title={translate('cases.openCases.none')}
        detail={translate('cases.openCases.noneWaiting')}
      />
    );
  return (
    <TaskCard
      {...card}
      to={REPORTS_PATH + toSearch({ filter: { state: fresh > 0 ? 'new' : 'in progress' } })}
      action={fresh > 0 ? translate('cases.openCases.seeNew') : translate('cases.openCases.see')}
      tone={fresh > 0 ? 'red' : 'yellow'}
      title={
        urgent
          ? translate('flags.urgentReports', { count: urgent })
          : translate('cases.openCases.count', { count: fresh + inProgress })
      }
      detail={translate('cases.openCases.split', { fresh, inProgress })}
    />
  );
}
