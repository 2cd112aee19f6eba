import { Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useApi } from '../../../../hooks/useApi.ts';
import { useHasJournal } from '../../../../hooks/useHasJournal.ts';
import { messageOf } from '../../../../i18n/errors.ts';
import { useTranslate } from '../../../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../../../ui/Modal.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { saveFile } from '../../../../ui/saveFile.ts';
import type { Profile } from '../../core/people.ts';
import { Choice } from '../../entries/Choice.tsx';
import { Gaps } from '../../Gaps.tsx';
import { ReadingProgress } from '../../ReadingProgress.tsx';
import type { Reading } from '../../useReading.ts';
import { personFile, unreadAmong } from './personFile.ts';

interface ExportDialogProps {
  name: string;
  profile: Profile;
  reading: Reading;
  onClose: () => void;
}

export function ExportDialog({ name, profile, reading, onClose }: ExportDialogProps): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const hasJournal = useHasJournal();
  const [withNotes, setWithNotes] = useState(false);
  const notRead = unreadAmong(reading.lists);

  const saving = useMutation({
    async mutationFn() {
      const { id, email } = profile.person;
      const posts = profile.theirs
        .filter(({ reply }) => !reply)
        .map(({ declaration, row }) => ({ resource: declaration.name, id: row.id }));
      const kept = hasJournal ? await api.getKeptOfPerson({ id, email, posts, withNotes }) : undefined;
      const json = JSON.stringify(personFile(profile, notRead, kept?.data), null, 2);
      const title = translate(notRead.length > 0 ? 'personData.export.partFile' : 'personData.export.file', {
        name,
      });
      saveFile(new Blob([json], { type: 'application/json' }), title, 'json');
    },
    onSuccess: onClose,
  });

  return (
    <Modal title={translate('personData.export.title', { name })} width="sm" onClose={onClose}>
      <ModalBody>
        <Typography>
          {translate(hasJournal ? 'personData.export.has' : 'personData.export.hasPlain')}
        </Typography>
        {hasJournal && (
          <Choice label={translate('personData.export.notes')} isTicked={withNotes} onChange={setWithNotes}>
            {translate('personData.export.notesDetail')}
          </Choice>
        )}
        {reading.isReading && <ReadingProgress reading={reading} />}
        <Gaps reading={reading} />
        {saving.error && <Notice>{messageOf(saving.error)}</Notice>}
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={reading.isReading || saving.isPending}
          onClick={() => saving.mutate()}
        >
          {translate(
            notRead.length > 0 && !reading.isReading
              ? 'personData.export.savePart'
              : 'personData.export.save',
          )}
        </Button>
      </ModalActions>
    </Modal>
  );
}
