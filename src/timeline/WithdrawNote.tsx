import { Button, Typography } from '@mui/material';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { useState, type ReactElement } from 'react';
import type { Note } from '../dataProvider/journal/notes.ts';
import { useTranslate } from '../i18n/index.ts';
import { shorten } from '../ui/words.ts';
import { WriteDialog } from './WriteDialog.tsx';

/** A case's file has its notes in it. */
export const refreshNotes = (client: QueryClient): Promise<unknown> =>
  Promise.all(['notes', 'cases'].map((name) => client.invalidateQueries({ queryKey: [name] })));

export function WithdrawNote({ note }: { note: Note }): ReactElement {
  const translate = useTranslate();
  const provider = useDataProvider();
  const client = useQueryClient();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {translate('journal.notes.withdraw')}
      </Button>
      {isAsking && (
        <WriteDialog
          title={translate('journal.notes.withdrawTitle')}
          action={translate('journal.notes.withdraw')}
          write={() => provider.delete('notes', { id: note.id }).finally(() => refreshNotes(client))}
          forToast={(why) => translate('journal.notes.notWithdrawn', { note: shorten(note.text, 40), why })}
          onClose={() => setAsking(false)}
        >
          <Typography dir="auto" color="textSecondary">
            {shorten(note.text, 200)}
          </Typography>
          <Typography>{translate('journal.notes.withdrawHow')}</Typography>
        </WriteDialog>
      )}
    </>
  );
}
