import { Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import type { ReactElement } from 'react';
import type { Entry } from '../../dataProvider/journal/entries.ts';
import { isIdentified } from '../../fields/people.tsx';
import { useTranslate } from '../../i18n/index.ts';
import { WriteItem } from '../../timeline/items.tsx';
import { personSubject, recordSubject } from '../../timeline/subject.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { personOf } from '../../views/writes/reasons/message.ts';
import type { Item } from './item.ts';
import '../../timeline/TimelineList.css';

const MOST_SHOWN = 5;

/** The latest of what was done to the item, or to whoever sent it. It is the journal's, and costs the platform nothing. */
export function EarlierDecisions({ item: { kind, row } }: { item: Item }): ReactElement {
  const translate = useTranslate();
  const sender = personOf(kind, row);
  const { history } =
    kind.isPerson || !isIdentified(sender) ? recordSubject(kind, row) : personSubject(sender);
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useGetList<Entry>('history', {
    filter: history,
    pagination: { page: 1, perPage: MOST_SHOWN },
  });
  return (
    <section aria-label={translate('review.earlier.title')}>
      <Typography variant="h3" sx={{ mb: 0.75 }}>
        {translate('review.earlier.title')}
      </Typography>
      {error && <LoadError what={translate('journal.unread.history')} error={error} onRetry={refetch} />}
      {data && data.length > 0 && (
        <ol className="TimelineList">
          {data.map((entry) => (
            <WriteItem key={entry.id} entry={entry} isOfOther={entry.recordId !== row.id} />
          ))}
        </ol>
      )}
      <Typography variant="body2" color="textSecondary">
        {!data && !error && translate('common.loading')}
        {data?.length === 0 && translate('review.earlier.none')}
        {total > MOST_SHOWN && translate('review.earlier.more', { count: total - MOST_SHOWN })}
      </Typography>
    </section>
  );
}
