import { Button, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import type { Note } from '../../../dataProvider/journal/notes.ts';
import { LoadError } from '../../../ui/Notice.tsx';
import { WriteItem } from './WriteItem.tsx';
import { NoteForm } from './NoteForm.tsx';
import { NoteItem } from './NoteItem.tsx';
import type { Subject } from './subject.ts';
import { TimelineList } from './TimelineList.ts';

const FIRST_ENTRIES = 20;
const MOST_ENTRIES = 1000;

const oldestFirst = (one: Entry | Note, other: Entry | Note): number =>
  (one.at ?? '').localeCompare(other.at ?? '') || Number(one.id) - Number(other.id);

/** What was done to a record or a person and what was noted of them, in one column. Key it by its subject. */
export function Timeline({ subject }: { subject: Subject }): ReactElement {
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
          what={history ? 'the history' : 'the notes'}
          error={error}
          onRetry={() => reads.map(({ refetch }) => refetch())}
          sx={{ mb: 1.5 }}
        />
      )}
      {perPage < MOST_ENTRIES && (entries.total ?? 0) > perPage && (
        <Button size="small" onClick={() => setPerPage(MOST_ENTRIES)} sx={{ mb: 1 }}>
          Show earlier entries
        </Button>
      )}
      {!isLoading && items.length > 0 ? (
        <TimelineList>
          {items.map((item) =>
            'text' in item ? (
              <NoteItem key={`note ${item.id}`} note={item} />
            ) : (
              <WriteItem key={item.id} entry={item} isOfOther={!ids.includes(item.recordId)} />
            ),
          )}
        </TimelineList>
      ) : (
        !error && (
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
            {isLoading ? 'Loading…' : history ? 'Nothing has been done or noted yet.' : 'No notes yet.'}
          </Typography>
        )
      )}
      <NoteForm subject={subject} />
    </div>
  );
}
