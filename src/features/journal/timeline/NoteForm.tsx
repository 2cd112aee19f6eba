import { Box, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useCreate } from 'ra-core';
import { use, useState, type ReactElement } from 'react';
import { describeFailedWrite, messageOf } from '../../../dataProvider/errors.ts';
import { MAX_NOTE_LENGTH } from '../../../dataProvider/journal/notes.ts';
import { KeptWorkContext } from '../../../hooks/keptWork.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { Button } from '../../../ui/Button.tsx';
import { grouped } from '../../../ui/words.ts';
import type { Subject } from './subject.ts';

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
    <Box
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        void run(add);
      }}
      sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}
    >
      <TextField
        multiline
        maxRows={10}
        size="small"
        placeholder="Leave a note…"
        value={draft}
        error={error !== undefined}
        helperText={error}
        onChange={(event) => {
          setDraft(event.target.value);
          setError(undefined);
        }}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void run(add)}
        slotProps={{
          htmlInput: { 'aria-label': 'Note', dir: 'auto', readOnly: isSaving },
          formHelperText: { role: 'alert', sx: { mx: 0 } },
        }}
        sx={{
          '.MuiInputBase-root': {
            px: 1.25,
            fontSize: '0.875rem',
            '@media (pointer: coarse)': { fontSize: '1rem' },
          },
          'textarea::placeholder': { color: 'text.secondary', opacity: 1 },
        }}
      />
      <Button type="submit" variant={draft.trim() ? 'contained' : 'outlined'} sx={{ height: 37 }}>
        Add note
      </Button>
    </Box>
  );
}
