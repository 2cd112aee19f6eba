import { Button, TextField } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { fullName } from '../../../dataProvider/records.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Select } from '../../../ui/Select.tsx';
import type { TellQuestion } from '../WritesContext.ts';
import { byPerson, isOneAddress, mailtoOf, messageFor, occasionOfTelling } from './message.ts';
import { ReasonInput } from './ReasonField.tsx';

/** The console sends no mail of its own: the admin reads the message, and sends it as themselves. */
export function TellDialog(props: TellQuestion & { onClose: () => void }): ReactElement | null {
  const { tellings, save, onClose } = props;
  const translate = useTranslate();
  const toast = useToast();
  const admin = useAdmin();
  const people = useMemo(() => byPerson(tellings), [tellings]);
  const [place, setPlace] = useState(0);
  const [reason, setReason] = useState(props.reason ?? '');
  const [typedEmail, setTypedEmail] = useState<string>();
  const [isKept, setKept] = useState(false);

  const theirs = people[place];
  if (!theirs) return null;
  const email = (typedEmail ?? theirs[0].person.email).trim();
  const signature = `${fullName(admin)}\n${admin.university.universityName}`.trim();
  const message = messageFor(theirs, reason.trim(), signature);
  const takesReason = save !== undefined && !isKept;

  function turnTo(next: number): void {
    setPlace(next);
    setTypedEmail(undefined);
  }

  function keepReason(): void {
    if (!takesReason || reason.trim() === '') return;
    setKept(true);
    save(reason.trim()).catch((error: unknown) => {
      setKept(false);
      toast.error(describeFailedWrite(error, translate('reasons.failed')));
    });
  }

  async function copyMessage(text: string): Promise<void> {
    keepReason();
    try {
      await navigator.clipboard.writeText(text);
      toast.success(translate('reasons.tell.copied'));
    } catch {
      toast.error(translate('reasons.tell.notCopied'));
    }
  }

  return (
    <Modal title={translate('reasons.tell.title')} width="sm" onClose={onClose}>
      <ModalBody>
        {people.length > 1 && (
          <Select
            aria-label={translate('reasons.tell.person')}
            value={place}
            onChange={({ target }) => turnTo(Number(target.value))}
          >
            {people.map(([{ person, about }], index) => (
              <option key={index} value={index}>
                {translate('reasons.tell.oneOf', {
                  place: index + 1,
                  total: people.length,
                  name: fullName(person) || person.email || (about?.name ?? ''),
                })}
              </option>
            ))}
          </Select>
        )}
        <TextField
          label={translate('reasons.tell.to')}
          value={typedEmail ?? email}
          onChange={({ target }) => setTypedEmail(target.value)}
          autoComplete="off"
          error={email !== '' && !isOneAddress(email)}
          helperText={
            !isOneAddress(email) && translate(email ? 'reasons.tell.badEmail' : 'reasons.tell.noEmail')
          }
          slotProps={{ htmlInput: { inputMode: 'email' } }}
          sx={{ mt: 0.75 }}
        />
        <ReasonInput
          autoFocus={!props.reason}
          occasions={theirs.map(occasionOfTelling)}
          hint={takesReason ? translate('reasons.tell.kept') : undefined}
          value={reason}
          onChange={setReason}
        />
        <TextField
          multiline
          label={translate('reasons.tell.message')}
          value={message.body}
          helperText={translate('reasons.tell.hint')}
          slotProps={{ htmlInput: { readOnly: true, dir: 'auto' } }}
        />
      </ModalBody>
      <ModalActions>
        {place < people.length - 1 && (
          <Button onClick={() => turnTo(place + 1)}>{translate('reasons.tell.next')}</Button>
        )}
        <Button onClick={onClose}>{translate('common.close')}</Button>
        <Button variant="outlined" onClick={() => void copyMessage(message.body)}>
          {translate('reasons.tell.copy')}
        </Button>
        {/* In a new tab, so that webmail does not take the console's place. */}
        <Button
          variant="contained"
          href={mailtoOf(email, message)}
          target="_blank"
          rel="noopener"
          onClick={keepReason}
        >
          {translate('reasons.tell.open')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
