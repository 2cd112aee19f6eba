import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useCreate, useStoreContext } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import { MAX_NOTE_LENGTH } from '../dataProvider/journal/notes.ts';
import { useSingleFlight } from '../hooks/useSingleFlight.ts';
import { translate } from '../i18n/index.ts';
import { TextArea } from '../ui/controls.tsx';
import { shorten } from '../ui/words.ts';
import { useTellFailure } from '../hooks/useTellFailure.ts';
import { draftKey, NO_DRAFT, type Draft } from './drafts.ts';
import { refreshNotes } from './WithdrawNote.tsx';
import type { Subject } from './subject.ts';
import './NoteForm.css';

function faultOf(note: string): string | undefined {
  if (note === '') return translate('journal.notes.blank');
  const { length } = [...note];
  if (length <= MAX_NOTE_LENGTH) return undefined;
  return translate('journal.notes.tooLong', { most: MAX_NOTE_LENGTH, length });
}

export function NoteForm({ subject: { resource, ids } }: { subject: Subject }): ReactElement {
  const client = useQueryClient();
  const [create] = useCreate();
  const store = useStoreContext();
  const storeKey = draftKey(resource, ids[0] ?? '');
  const stored = (): Draft => store.getItem<Draft>(storeKey) ?? NO_DRAFT;
  // Not `useStore`, with which nothing could be typed while the store is full.
  const [draft, setDraft] = useState(stored);
  const [error, setError] = useState<string>();
  const tellFailure = useTellFailure(setError);
  const [isSaving, run] = useSingleFlight();
  const errorId = useId();

  function keep(next: Draft): void {
    setDraft(next);
    if (next.text === '') store.removeItem(storeKey);
    else store.setItem(storeKey, next);
  }

  async function add(): Promise<void> {
    const text = draft.text.trim();
    const fault = faultOf(text);
    setError(fault);
    if (fault) return;
    const sent = draft.sent?.text === text ? draft.sent : { text, key: Math.random().toString(36).slice(2) };
    keep({ ...draft, sent });
    try {
      await create('notes', { data: { resource, recordId: ids[0], ...sent } }, { returnPromise: true });
      setDraft(NO_DRAFT);
      // The admin may have come back meanwhile, and begun another.
      if (stored().text.trim() === text) store.removeItem(storeKey);
    } catch (failure) {
      tellFailure(failure, (why) => translate('journal.notes.failed', { note: shorten(text, 40), why }));
    }
    await refreshNotes(client);
  }

  return (
    <form
      className="NoteForm"
      onSubmit={(event) => {
        event.preventDefault();
        void run(add);
      }}
    >
      <TextArea
        aria-label={translate('journal.notes.label')}
        aria-invalid={error !== undefined}
        aria-describedby={error && errorId}
        dir="auto"
        placeholder={translate('journal.notes.placeholder')}
        readOnly={isSaving}
        value={draft.text}
        onChange={(event) => {
          keep({ ...draft, text: event.target.value });
          setError(undefined);
        }}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void run(add)}
      />
      <Button type="submit" variant={draft.text.trim() ? 'contained' : 'outlined'}>
        {translate('journal.notes.add')}
      </Button>
      {error && (
        <p id={errorId} role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
