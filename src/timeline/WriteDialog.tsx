import { Button } from '@mui/material';
import { useIsMounted } from 'ra-core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSingleFlight } from '../hooks/useSingleFlight.ts';
import { useTellFailure } from '../hooks/useTellFailure.ts';
import { useTranslate } from '../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../ui/Modal.tsx';
import { Notice } from '../ui/Notice.tsx';

interface WriteDialogProps<Result> {
  title: string;
  /** The words on its button. */
  action: string;
  /** What is wrong with the input. It is said when the admin submits, and nothing is then sent. */
  fault?: string | undefined;
  write: () => Promise<Result>;
  /** Tells of a failure that comes after the dialog has closed. */
  forToast: (why: string) => string;
  /** Called in place of `onClose` after the write, unless the admin has left meanwhile. */
  onDone?: (result: Result) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form for one write to the journal. It stays open, with what was typed, until that has gone through. */
export function WriteDialog<Result>(props: WriteDialogProps<Result>): ReactElement {
  const { title, action, fault, write, forToast, onClose, onDone = onClose, children } = props;
  const translate = useTranslate();
  const [refusal, setRefusal] = useState<string>();
  const tellFailure = useTellFailure(setRefusal);
  const isMounted = useIsMounted();
  const [isSaving, run] = useSingleFlight();

  async function save(): Promise<void> {
    setRefusal(fault);
    if (fault) return;
    try {
      const result = await write();
      if (isMounted.current) onDone(result);
    } catch (failure) {
      tellFailure(failure, forToast);
    }
  }

  return (
    <Modal title={title} onClose={onClose}>
      <form
        aria-busy={isSaving}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          void run(save);
        }}
      >
        <ModalBody>
          {children}
          {refusal && <Notice>{refusal}</Notice>}
        </ModalBody>
        <ModalActions>
          <Button onClick={onClose}>{translate('common.cancel')}</Button>
          <Button type="submit" variant="contained" aria-disabled={isSaving}>
            {action}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
