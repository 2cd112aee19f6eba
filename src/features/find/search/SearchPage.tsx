import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { Empty } from '../entries/Empty.tsx';
import { Gaps } from '../Gaps.tsx';
import { RefreshButton } from '../RefreshButton.tsx';
import { RESULTS } from '../verdict.ts';
import { resultColumns } from './resultColumns.ts';
import { Results } from './Results.tsx';
import { SearchForm } from './SearchForm.tsx';
import { useAnswer } from './useAnswer.ts';
import { useCriteria } from './useCriteria.ts';

export function SearchPage(): ReactElement {
  const [criteria, change] = useCriteria();
  const { list, from, to, lead } = criteria;
  const answer = useAnswer(criteria);
  const { terms, reading, counts, settled, all } = answer;

  const isNarrowed = Boolean(list || from || to || lead);
  const widen = isNarrowed && (
    <Button size="small" onClick={() => change({ list: '', from: '', to: '', lead: '' })}>
      Clear Filters
    </Button>
  );
  const actions = settled.terms.length > 0 && (
    <>
      <RefreshButton reading={reading} />
      {counts.total > 0 && reading.hasArrived && (
        <ExportSlot
          isPageAction
          title="Search results"
          noun={RESULTS}
          fields={resultColumns}
          rows={() => Promise.resolve(all())}
        />
      )}
    </>
  );
  return (
    <Page title="Search" actions={actions}>
      <Card style={{ overflow: 'clip' }}>
        <SearchForm criteria={criteria} found={settled.found} onChange={change} />
        <Gaps reading={reading} sx={{ mx: 1.75, mt: 1 }} />
        {terms.length > 0 ? (
          <Results answer={answer} note={lead && 'with exactly this in their text'} widen={widen} />
        ) : (
          <Empty title="Search every word of every list">
            Words match in any order and in part, and quotes make a phrase. A phone number matches however it
            is written.
          </Empty>
        )}
      </Card>
    </Page>
  );
}
