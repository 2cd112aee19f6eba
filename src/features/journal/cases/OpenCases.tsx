import FlagIcon from '@mui/icons-material/FlagOutlined';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { TaskCard } from '../../../ui/TaskCard.tsx';
import { grouped } from '../../../i18n/index.ts';
import { counted } from '../../../ui/words.ts';
import { toSearch } from '../../../views/list/params.ts';
import { countQuery } from '../../../views/reads/countQuery.ts';
import { REPORTS_PATH } from '../historyPaths.ts';

const OPEN_STATES = ['new', 'in progress'];

export function OpenCases(): ReactElement {
  const api = useApi();
  const counts = useQueries({
    queries: OPEN_STATES.map((state) => countQuery(api, REPORTS, { state })),
  });

  const card = { icon: FlagIcon, to: REPORTS_PATH, action: 'See the reports', tone: 'gray' } as const;
  const [fresh, inProgress] = counts.map(({ data }) => data?.total);
  if (fresh === undefined || inProgress === undefined) {
    const detail = counts.some(({ isError }) => isError) ? 'They could not be counted.' : 'Counting…';
    return <TaskCard {...card} title="Open cases" detail={detail} />;
  }
  if (fresh + inProgress === 0)
    return <TaskCard {...card} title="No open cases" detail="No report is waiting." />;
  return (
    <TaskCard
      {...card}
      to={REPORTS_PATH + toSearch({ filter: { state: fresh > 0 ? 'new' : 'in progress' } })}
      action={fresh > 0 ? 'See the new ones' : 'See them'}
      tone={fresh > 0 ? 'red' : 'yellow'}
      title={counted(fresh + inProgress, { one: 'open case', many: 'open cases' })}
      detail={`${grouped(fresh)} new, ${grouped(inProgress)} in progress`}
    />
  );
}
