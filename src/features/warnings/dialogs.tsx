import { Box, Button, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useCreate, useDelete } from 'ra-core';
import { useState, type ReactElement } from 'react';
import type { Warning } from '../../dataProvider/journal/warnings.ts';
import { fullName, type Person } from '../../dataProvider/records.ts';
import { useToast } from '../../hooks/useToast.ts';
import { translate } from '../../i18n/index.ts';
import { newJobKey } from '../../jobs/job.ts';
import { Moment } from '../../timeline/entryParts.tsx';
import { adminName } from '../../timeline/entryWords.ts';
import { WriteDialog } from '../../timeline/WriteDialog.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { shorten } from '../../ui/words.ts';
import { WARNING } from '../../views/writes/reasons/occasions.ts';
import { ReasonInput } from '../../views/writes/reasons/ReasonField.tsx';
import { useWriteScope } from '../../views/writes/WritesContext.ts';

interface DialogProps {
  person: Person;
  onClose: () => void;
}

const nameOf = (person: Person): string =>
  shorten(fullName(person) || person.email) || translate('reasons.warn.unnamed');

/** For after a write, whatever its outcome. */
function useRefresh(): () => void {
  const client = useQueryClient();
  return () => ['warnings', 'history'].forEach((name) => void client.invalidateQueries({ queryKey: [name] }));
}

export function WarnDialog({ person, onClose }: DialogProps): ReactElement {
  const { tell } = useWriteScope();
  const toast = useToast();
  const refresh = useRefresh();
  const [create] = useCreate();
  const [key] = useState(newJobKey);
  const [typed, setTyped] = useState('');
  const reason = typed.trim();

  async function warn(): Promise<void> {
    const who = { id: person.id || undefined, email: person.email || undefined };
    const data = { key, person: who, name: fullName(person) || person.email, reason };
    await Promise.resolve(create('warnings', { data }, { returnPromise: true })).finally(refresh);
    toast.success(translate('reasons.warn.done'), {
      label: translate('reasons.tell.title'),
      onClick: () => tell({ tellings: [{ person }], reason }),
    });
  }

  return (
    <WriteDialog
      title={translate('reasons.warn.title', { name: nameOf(person) })}
      action={translate('reasons.warn.record')}
      fault={reason === '' ? translate('reasons.warn.blank') : undefined}
      write={warn}
      forToast={(why) => translate('reasons.warn.failed', { name: nameOf(person), why })}
      onClose={onClose}
    >
      <Typography>{translate('reasons.warn.about')}</Typography>
      <ReasonInput
        autoFocus
        label={translate('reasons.label')}
        hint={translate('reasons.kept')}
        occasions={[WARNING]}
        value={typed}
        onChange={setTyped}
      />
    </WriteDialog>
  );
}

export function WarningsDialog({
  person,
  warnings,
  onClose,
}: DialogProps & { warnings: Warning[] }): ReactElement {
  const { tell } = useWriteScope();
  const refresh = useRefresh();
  const [remove] = useDelete();
  const [withdrawing, setWithdrawing] = useState<Warning>();
  const withdraw = ({ id }: Warning): Promise<unknown> =>
    Promise.resolve(remove('warnings', { id }, { returnPromise: true })).finally(refresh);

  return (
    <Modal
      title={translate('reasons.warn.of', { name: nameOf(person) })}
      closesOnOutsideClick
      onClose={onClose}
    >
      <ModalBody>
        {warnings.length === 0 && <Typography>{translate('reasons.warn.none')}</Typography>}
        {warnings.map((warning) => (
          <Box key={warning.id} role="group" aria-label={warning.reason} sx={{ overflowWrap: 'anywhere' }}>
            <Typography dir="auto">{warning.reason}</Typography>
            <Typography variant="body2" color="textSecondary">
              <bdi>{adminName(warning.admin)}</bdi> · <Moment at={warning.at} />
            </Typography>
            <Button size="small" onClick={() => tell({ tellings: [{ person }], reason: warning.reason })}>
              {translate('reasons.tell.title')}
            </Button>
            <Button size="small" onClick={() => setWithdrawing(warning)}>
              {translate('reasons.warn.withdraw')}
            </Button>
          </Box>
        ))}
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.close')}
        </Button>
      </ModalActions>
      {withdrawing && (
        <WriteDialog
          title={translate('reasons.warn.withdrawTitle')}
          action={translate('reasons.warn.withdraw')}
          write={() => withdraw(withdrawing)}
          forToast={(why) => translate('reasons.warn.failed', { name: nameOf(person), why })}
          onClose={() => setWithdrawing(undefined)}
        >
          <Typography>{translate('reasons.warn.withdrawHow')}</Typography>
        </WriteDialog>
      )}
    </Modal>
  );
}
