import { ListContextProvider } from 'ra-core';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import type { HistoryMeta } from '../../../dataProvider/journal/history.ts';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Pager } from '../../../views/list/Pager.tsx';
import { toSearch } from '../../../views/list/params.ts';
import { ToolbarFrame } from '../../../views/list/ToolbarFrame.ts';
import { useSelection } from '../../../views/list/useSelection.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { EntryDrawer } from './EntryDrawer.tsx';
import { entryColumns } from './entryColumns.ts';
import { HistoryFilters } from './HistoryFilters.tsx';
import { HistoryTable } from './HistoryTable.tsx';
import { JobHeader } from './JobHeader.tsx';
import { PutRight } from './PutRight.tsx';
import { useHistory } from './useHistory.ts';

const ENTRIES = { one: 'entry', many: 'entries' };
const AT_LEAST = { ...ENTRIES, many: 'entries or more' };

/** Everything that the admins of one scope have done, or the rows of one of their jobs. */
export function History(): ReactElement {
  const { id } = useParams();
  const list = useHistory();
  const { filter, controller, readAll } = list;
  const selection = useSelection('history', toSearch({ filter }));
  const isInJob = filter.job !== '';
  const isExact = (controller.meta as HistoryMeta | undefined)?.totalIsExact ?? true;

  const exportButton = (
    <ExportSlot isPageAction title="History" noun={ENTRIES} fields={entryColumns} rows={readAll} />
  );
  return (
    <ListContextProvider value={controller}>
      <Page title="History" actions={exportButton}>
        {isInJob && <JobHeader id={filter.job} />}
        <Card sx={{ containerType: 'inline-size', overflow: 'clip' }}>
          <ToolbarFrame>
            <HistoryFilters key={filter.job} list={list} />
            {isInJob && <PutRight key={toSearch({ filter })} list={list} selection={selection} />}
          </ToolbarFrame>
          <HistoryTable list={list} selection={isInJob ? selection : undefined} />
          <Pager noun={isExact ? ENTRIES : AT_LEAST} />
        </Card>
      </Page>
      {id !== undefined && <EntryDrawer key={id} id={id} />}
    </ListContextProvider>
  );
}
