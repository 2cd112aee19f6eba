import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { typedLead } from '../../../text/leads.ts';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Empty } from '../entries/EntryList.tsx';
import { Gaps } from '../Gaps.tsx';
import { DeletedPostsCard } from '../leads/DeletedPosts.tsx';
import { RefreshButton } from '../ReadingProgress.tsx';
import { Results } from './Results.tsx';
import { ResultsExport } from './ResultsExport.tsx';
import { SearchForm } from './SearchForm.tsx';
import { useAnswer } from './useAnswer.ts';
import { useCriteria } from './useCriteria.ts';

export function SearchPage(): ReactElement {
  const translate = useTranslate();
  const [criteria, change] = useCriteria();
  const { q, list, from, to, lead } = criteria;
  const hasPosts = useAdmin().role === 'collegeAdmin';
  const answer = useAnswer(criteria);
  const { terms, reading, counts, results } = answer;

  const isNarrowed = Boolean(list || from || to || lead);
  const widen = isNarrowed && (
    <Button size="small" onClick={() => change({ list: '', from: '', to: '', lead: '' })}>
      {translate('find.search.clear')}
    </Button>
  );
  const actions = terms.length > 0 && (
    <>
      <RefreshButton reading={reading} />
      {results.length > 0 && reading.hasArrived && <ResultsExport answer={answer} />}
    </>
  );
  return (
    <Page title={translate('find.search.title')} actions={actions}>
      <Card style={{ overflow: 'clip' }}>
        <SearchForm criteria={criteria} counts={counts} onChange={change} />
        <Gaps reading={reading} sx={{ mx: 1.75, mt: 1 }} />
        {to !== '' && from > to ? (
          <Empty title={translate('list.backwards')}>{widen}</Empty>
        ) : terms.length > 0 ? (
          <Results answer={answer} note={lead && translate('find.search.exactly')} widen={widen} />
        ) : (
          <Empty title={translate('find.search.start')}>{translate('find.search.how')}</Empty>
        )}
      </Card>
      {hasPosts && typedLead(q) && <DeletedPostsCard lead={q} />}
    </Page>
  );
}
