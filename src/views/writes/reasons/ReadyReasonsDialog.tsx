import { Button, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useUpdate } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { MAX_READY_REASONS, occasionsOf } from '../../../dataProvider/journal/reasons.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Select } from '../../../ui/Select.tsx';
import { occasionName, useOwnReasons, usualReasons } from './occasions.ts';

interface Draft {
  text: string;
  /** The campus's list when the admin began to change it. */
  was: string[] | null;
}

interface ReadyReasonsDialogProps {
  first: string | undefined;
  onClose: () => void;
}

/** It has no `<form>`, since it opens over dialogs that have one. */
export function ReadyReasonsDialog({ first, onClose }: ReadyReasonsDialogProps): ReactElement {
  const translate = useTranslate();
  const client = useQueryClient();
  const occasions = occasionsOf(useAdmin().role);
  const own = useOwnReasons();
  const [update] = useUpdate();
  const [occasion, setOccasion] = useState(first ?? occasions[0] ?? '');
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [failure, setFailure] = useState<string>();
  const [isBusy, run] = useSingleFlight();

  const usualText = (id: string): string => usualReasons(id).join('\n');
  const was = own.of(occasion);
  const draft = drafts[occasion] ?? { text: was?.join('\n') ?? usualText(occasion), was };
  const type = (text: string): void => setDrafts({ ...drafts, [occasion]: { ...draft, text } });

  async function saveOne(id: string, { text, was }: Draft): Promise<boolean> {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    // The usual ones are not stored, so that each admin has them in their own language.
    const reasons = lines.join('\n') === usualText(id) ? null : lines;
    try {
      await update('ready-reasons', { id, data: { reasons, was } }, { returnPromise: true });
      return true;
    } catch (error) {
      setOccasion(id);
      setFailure(describeFailedWrite(error, translate('writes.failed')));
      return false;
    } finally {
      await client.invalidateQueries({ queryKey: ['ready-reasons'] });
    }
  }

  async function save(): Promise<void> {
    for (const [id, changed] of Object.entries(drafts)) if (!(await saveOne(id, changed))) return;
    void client.invalidateQueries({ queryKey: ['history'] });
    onClose();
  }

  const isOutdated = String(draft.was) !== String(was);
  return (
    <Modal title={translate('reasons.edit.title')} onClose={() => isBusy || onClose()}>
      <ModalBody>
        <Select
          aria-label={translate('reasons.edit.occasion')}
          value={occasion}
          onChange={({ target }) => setOccasion(target.value)}
        >
          {occasions.map((id) => (
            <option key={id} value={id}>
              {occasionName(id)}
            </option>
          ))}
        </Select>
        <TextField
          autoFocus
          multiline
          minRows={5}
          label={translate('reasons.edit.lines')}
          helperText={translate('reasons.edit.hint', { limit: MAX_READY_REASONS })}
          value={draft.text}
          onChange={({ target }) => type(target.value)}
          slotProps={{ htmlInput: { dir: 'auto' } }}
        />
        <Button
          size="small"
          disabled={draft.text === usualText(occasion)}
          onClick={() => type(usualText(occasion))}
          sx={{ justifySelf: 'start' }}
        >
          {translate('reasons.edit.usual')}
        </Button>
        {failure && <Notice>{failure}</Notice>}
        {failure && isOutdated && (
          <Button
            variant="outlined"
            onClick={() => {
              const merged = new Set([...(was ?? usualReasons(occasion)), ...draft.text.split('\n')]);
              setDrafts({ ...drafts, [occasion]: { text: [...merged].join('\n'), was } });
              setFailure(undefined);
            }}
          >
            {translate('reasons.edit.merge')}
          </Button>
        )}
      </ModalBody>
      <ModalActions>
        <Button disabled={isBusy} onClick={onClose}>
          {translate('common.cancel')}
        </Button>
        <Button variant="contained" aria-disabled={isBusy} onClick={() => void run(save)}>
          {translate('common.save')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
