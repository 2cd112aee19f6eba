import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useCreate } from 'ra-core';
import { use, useId, useState, type ReactElement } from 'react';
import { describeFailedWrite, messageOf } from '../../../dataProvider/errors.ts';
import { MAX_NOTE_LENGTH } from '../../../dataProvider/journal/notes.ts';
import { KeptWorkContext } from '../../../hooks/keptWork.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { TextArea } from '../../../ui/controls.tsx';
import { grouped } from '../../../i18n/index.ts';
import type { Subject } from './subject.ts';
import './NoteForm.css';

/** A half-written note outlasts a closed drawer, so that the admin can go and look something up. */
function useDraft(key: string): [string, (text: string) => void] {
  const kept = use(KeptWorkContext);
  const [draft, setDraft] = useState(() => (kept.get(key) as string | undefined) ?? '');
  return [
    draft,
    (text) => {
      kept.set(key, text);
      setDraft(text);
    },
  ];
}

function faultOf(note: string): string | undefined {
  if (note === '') return 'Write the note first.';
  const { length } = [...note];
  if (length <= MAX_NOTE_LENGTH) return undefined;
  return `A note can be at most ${grouped(MAX_NOTE_LENGTH)} characters. This one has ${grouped(length)}.`;
}

export function NoteForm({ subject: { resource, ids } }: { subject: Subject }): ReactElement {
  const client = useQueryClient();
  const [create] = useCreate();
  const [draft, setDraft] = useDraft(`note.${resource}.${ids[0]}`);
  const [error, setError] = useState<string>();
  const [isSaving, run] = useSingleFlight();
  const errorId = useId();

  async function add(): Promise<void> {
    const text = draft.trim();
    const fault = faultOf(text);
    setError(fault);
    if (fault) return;
    try {
      await create('notes', { data: { resource, recordId: ids[0], text } }, { returnPromise: true });
      setDraft('');
    } catch (failure) {
      setError(describeFailedWrite(failure, messageOf(failure)));
    }
    await client.invalidateQueries({ queryKey: ['notes'] });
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
        aria-label="Note"
        aria-invalid={error !== undefined}
        aria-describedby={error && errorId}
        dir="auto"
        placeholder="Leave a note…"
        readOnly={isSaving}
        value={draft}
        onChange={(event) => {
          setDraft(event.target.value);
          setError(undefined);
        }}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void run(add)}
      />
      <Button type="submit" variant={draft.trim() ? 'contained' : 'outlined'}>
        Add note
      </Button>
      {error && (
        <p id={errorId} role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
