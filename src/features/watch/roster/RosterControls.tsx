import { Box, Button, FormControlLabel, Switch, Typography } from '@mui/material';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { dayAhead, type KeptRoster, type RosterTab } from '../../../dataProvider/journal/rosters.ts';
import { grouped, useTranslate } from '../../../i18n/index.ts';
import { Input, Label } from '../../../ui/controls.tsx';
import { formatDate, formatDay } from '../../../ui/dates.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PlainTable } from '../../../ui/PlainTable.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { useWatchStatus } from '../alerts/useWatchStatus.ts';
import { useRosterWrite } from './useRosterWrite.ts';

/** What a kept roster is, and all that can be done with it. */
export function RosterControls({ roster }: { roster: KeptRoster }): ReactElement {
  const translate = useTranslate();
  const { id, version, fileName, count, keptBy, keptAt, endsOn, hasEnded, automaticBy, hasStopped } = roster;
  const write = useRosterWrite();
  const isUnwatched = useWatchStatus().data?.state === 'off';
  // What is confirmed is the version that was shown, even if a colleague keeps another meanwhile.
  const [asked, setAsked] = useState<{ about: 'automatic' | 'removal'; roster: KeptRoster }>();
  const [typedDay, setTypedDay] = useState<string>();

  const update = (data: object, onSuccess?: () => void): void =>
    write.mutate((provider) => provider.update('rosters', { id, data, previousData: roster }), { onSuccess });

  function confirm(): void {
    if (asked?.about === 'automatic') update({ version: asked.roster.version, isAutomatic: true });
    else write.mutate((provider) => provider.delete('rosters', { id }));
    setAsked(undefined);
  }

  return (
    <>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {hasEnded
          ? translate('roster.ended', { file: fileName, day: formatDay(endsOn) })
          : translate('roster.kept', { file: fileName, count, name: keptBy, day: formatDate(keptAt) })}
      </Typography>
      {hasStopped && !hasEnded && <Notice role="status">{translate('roster.stopped')}</Notice>}
      {!hasEnded && (
        <div>
          <FormControlLabel
            label={translate('roster.automatic.switch')}
            control={
              <Switch
                checked={automaticBy !== null}
                disabled={isUnwatched && automaticBy === null}
                onChange={(_event, isOn) =>
                  isOn ? setAsked({ about: 'automatic', roster }) : update({ version, isAutomatic: false })
                }
              />
            }
          />
          <Typography variant="body2" color="textSecondary">
            {isUnwatched
              ? translate('roster.automatic.unwatched')
              : automaticBy === null
                ? translate('roster.automatic.off')
                : translate('roster.automatic.on', { name: automaticBy })}
          </Typography>
        </div>
      )}
      <Box sx={{ ...wrappingRow, alignItems: 'end' }}>
        {!hasEnded && <EndDay value={typedDay ?? endsOn} onChange={setTypedDay} />}
        {typedDay !== undefined && typedDay !== endsOn && (
          <Button
            variant="contained"
            onClick={() => update({ version, endsOn: typedDay }, () => setTypedDay(undefined))}
          >
            {translate('common.save')}
          </Button>
        )}
        <Button color="error" sx={{ ml: 'auto' }} onClick={() => setAsked({ about: 'removal', roster })}>
          {translate('roster.removal.button')}
        </Button>
      </Box>
      {write.failure && <Notice>{write.failure}</Notice>}
      {asked && (
        <Confirmation about={asked.about} onConfirm={confirm} onClose={() => setAsked(undefined)}>
          {asked.about === 'automatic' ? (
            <WhatIsApproved {...asked.roster} />
          ) : (
            <Typography>{translate('roster.removal.effect', { file: asked.roster.fileName })}</Typography>
          )}
        </Confirmation>
      )}
    </>
  );
}

export function EndDay({
  value,
  onChange,
}: {
  value: string;
  onChange: (day: string) => void;
}): ReactElement {
  const translate = useTranslate();
  const id = useId();
  return (
    <div>
      <Label htmlFor={id}>{translate('roster.endsOn')}</Label>
      <Input
        id={id}
        type="date"
        min={dayAhead(0)}
        max="9999-12-31"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

/** What an admin must have seen before the watch approves by a file. */
export function WhatIsApproved(props: { fileName: string; tabs: RosterTab[]; endsOn: string }): ReactElement {
  const translate = useTranslate();
  const { fileName: file, tabs, endsOn } = props;
  return (
    <>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {translate('roster.automatic.effect', { file, day: formatDay(endsOn) })}
      </Typography>
      <PlainTable
        label={translate('roster.automatic.tabs')}
        header={[translate('sheets.roster.tab'), translate('roster.facts.emails')]}
        rows={tabs.map(({ name, count }) => [name, grouped(count)])}
      />
      <Notice tone="yellow" role="none">
        {translate('roster.automatic.unverified')}
      </Notice>
    </>
  );
}

interface ConfirmationProps {
  about: 'automatic' | 'removal' | 'replacing';
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function Confirmation({ about, onConfirm, onClose, children }: ConfirmationProps): ReactElement {
  const translate = useTranslate();
  return (
    <Modal title={translate(`roster.${about}.title`)} width="sm" onClose={onClose}>
      <ModalBody>{children}</ModalBody>
      <ModalActions>
        <Button onClick={onClose}>{translate('common.cancel')}</Button>
        <Button variant="contained" color={about === 'removal' ? 'error' : 'primary'} onClick={onConfirm}>
          {translate(`roster.${about}.confirm`)}
        </Button>
      </ModalActions>
    </Modal>
  );
}
