import { Button, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import type { Entry } from '../dataProvider/journal/entries.ts';
import type { Note } from '../dataProvider/journal/notes.ts';
import { useTranslate } from '../i18n/index.ts';
import { LoadError } from '../ui/Notice.tsx';
import { NoteItem, WriteItem } from './items.tsx';
import { NoteForm } from './NoteForm.tsx';
import type { Subject } from './subject.ts';
import './TimelineList.css';

const FIRST_ENTRIES = 20;
const MOST_ENTRIES = 1000;

const oldestFirst = (one: Entry | Note, other: Entry | Note): number =>
  (one.at ?? '').localeCompare(other.at ?? '') || Number(one.id) - Number(other.id);

/** What was done to a record or a person and what was noted of them, in one column. */
export const Timeline = ({ subject }: { subject: Subject }): ReactElement => (
  // Keyed here, so that no caller can leave one subject's entries or half-written note under another.
  <TimelineOf key={`${subject.resource}/${subject.ids[0]}`} subject={subject} />
);

function TimelineOf({ subject }: { subject: Subject }): ReactElement {
  const translate = useTranslate();
  const { resource, ids, history } = subject;
  const [perPage, setPerPage] = useState(FIRST_ENTRIES);
  const notes = useGetList<Note>('notes', { filter: { resource, recordId: ids } });
  const entries = useGetList<Entry>(
    'history',
    { filter: history, pagination: { page: 1, perPage } },
    { enabled: history !== undefined, placeholderData: keepPreviousData },
  );
  const reads = history ? [notes, entries] : [notes];
  const error = reads.find((read) => read.error)?.error;
  const items = [...(entries.data ?? []), ...(notes.data ?? [])].sort(oldestFirst);
  const isLoading = reads.some(({ isPending }) => isPending);

  return (
    <div aria-busy={isLoading}>
      {error && (
        <LoadError
          what={translate(history ? 'journal.unread.history' : 'journal.unread.notes')}
          error={error}
          onRetry={() => reads.map(({ refetch }) => refetch())}
          sx={{ mb: 1.5 }}
        />
      )}
      {perPage < MOST_ENTRIES && (entries.total ?? 0) > perPage && (
        <Button size="small" onClick={() => setPerPage(MOST_ENTRIES)} sx={{ mb: 1 }}>
          {translate('journal.timeline.earlier')}
        </Button>
      )}
      {!isLoading && items.length > 0 ? (
        <ol className="TimelineList">
          {items.map((item) =>
            'text' in item ? (
              <NoteItem key={`note ${item.id}`} note={item} />
            ) : (
              <WriteItem key={item.id} entry={item} isOfOther={!ids.includes(item.recordId)} />
            ),
          )}
        </ol>
      ) : (
        !error && (
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
            {translate(
              isLoading
                ? 'journal.timeline.loading'
                : history
                  ? 'journal.timeline.empty'
                  : 'journal.notes.empty',
            )}
          </Typography>
        )
      )}
      <NoteForm subject={subject} />
    </div>
  );
}
