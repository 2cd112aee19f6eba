import { ListContextProvider } from 'ra-core';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import type { HistoryMeta } from '../../../dataProvider/journal/history.ts';
import { messageKey, useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Pager } from '../../../views/list/Pager.tsx';
import { toSearch } from '../../../views/list/params.ts';
import { ToolbarFrame } from '../../../views/list/ToolbarFrame.ts';
import { useSelection } from '../../../views/list/useSelection.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { ENTRIES } from '../../../timeline/entryWords.ts';
import { EntryDrawer } from './EntryDrawer.tsx';
import { entryColumns } from './entryColumns.ts';
import { HistoryFilters } from './HistoryFilters.tsx';
import { HistoryTable } from './HistoryTable.tsx';
import { JobHeader } from './JobHeader.tsx';
import { PutRight } from './PutRight.tsx';
import { useHistory } from './useHistory.ts';
import './printedHistory.css';

const AT_LEAST = { ...ENTRIES, many: messageKey('journal.entriesOrMore') };

/** Everything that the admins of one scope have done, or the rows of one of their jobs. */
export function History(): ReactElement {
  const { id } = useParams();
  const translate = useTranslate();
  const { controller, filter, readAll } = useHistory();
  const selection = useSelection('history', toSearch({ filter }));
  const isInJob = filter.job !== '';
  const isExact = (controller.meta as HistoryMeta | undefined)?.totalIsExact ?? true;

  const exportButton = (
    <ExportSlot
      isPageAction
      title={messageKey('journal.history')}
      noun={ENTRIES}
      fields={entryColumns}
      rows={readAll}
    />
  );
  return (
    <ListContextProvider value={controller}>
      <Page title={translate('journal.history')} actions={exportButton}>
        {isInJob && <JobHeader key={filter.job} id={filter.job} />}
        <Card className="History" sx={{ containerType: 'inline-size', overflow: 'clip' }}>
          <ToolbarFrame>
            <HistoryFilters key={filter.job} />
            {isInJob && <PutRight key={toSearch({ filter })} readAll={readAll} selection={selection} />}
          </ToolbarFrame>
          <HistoryTable selection={isInJob ? selection : undefined} />
          <Pager noun={isExact ? ENTRIES : AT_LEAST} />
        </Card>
      </Page>
      {id !== undefined && <EntryDrawer key={id} id={id} />}
    </ListContextProvider>
  );
}
