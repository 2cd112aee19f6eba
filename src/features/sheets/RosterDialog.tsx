import { Button, Typography } from '@mui/material';
import { useEffect, useMemo, type ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useCheckedRosters } from '../../hooks/useCheckedRosters.ts';
import { useKeptRosters } from '../../hooks/useKeptRosters.ts';
import { useRecogniser } from '../../hooks/useRecogniser.ts';
import { useTranslate } from '../../i18n/index.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { useRowList } from '../../views/list/rowList.ts';
import { Slot } from '../../views/slots/Slot.tsx';
import { useRowsAsWritten } from '../../views/writes/useRowsAsWritten.ts';
import { Choice } from './Choice.tsx';
import { emailsToKeep, groupSignUps, readRoster, type RosterChoices } from './compare/roster.ts';
import { tryReading } from './core/sheet.ts';
import { FilePicker } from './FilePicker.tsx';
import { HiddenRowsNotice } from './HiddenRowsNotice.tsx';
import { RosterGroups, type SignUp } from './RosterGroups.tsx';
import { RosterParts } from './RosterParts.tsx';
import { useSheetFile } from './useSheetFile.ts';

export function RosterDialog({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const rosters = useCheckedRosters();
  const file = useSheetFile<RosterChoices>(declaration);
  const { fileName, sheets, existing, choices, setChoices } = file;
  const isOfGraduates = declaration.name === 'alumni';
  const reading = useMemo(
    () =>
      sheets &&
      existing &&
      tryReading(() => readRoster(sheets, existing.rows as SignUp[], { ...choices, isOfGraduates })),
    [sheets, existing, choices, isOfGraduates],
  );
  const roster = reading?.result;
  const signUps = useRowsAsWritten(declaration, existing?.rows) as SignUp[];
  const removed = useRecogniser();
  const recognise = removed.data;
  const match = useMemo(
    () =>
      roster && { ...roster, ...groupSignUps(roster, signUps, (row) => recognise?.(row).same !== undefined) },
    [roster, signUps, recognise],
  );
  const toKeep = useMemo(() => roster && emailsToKeep(roster), [roster]);
  const kept = useKeptRosters().data?.find(({ id, hasEnded }) => id === declaration.name && !hasEnded);
  const keptVersion = kept?.version;

  useEffect(() => {
    if (roster && fileName) rosters.set(declaration.name, { fileName, has: roster.has, keptVersion });
  }, [rosters, declaration, roster, fileName, keptVersion]);

  // This dialog stays open under the job's, as the other groups are still to be dealt with.
  const approve = (rows: Row[]): void =>
    startJob(rows.map((row) => ({ declaration, row, action: 'approved' })));

  return (
    <Modal title={translate('sheets.roster.title')} width={match ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        {!match && (
          <Typography variant="body2" color="textSecondary">
            {translate('sheets.roster.about')}
          </Typography>
        )}
        <FilePicker file={file} fault={reading?.error} onCancel={onClose}>
          {match && match.emailColumns.length > 1 && (
            <Choice
              label={translate('sheets.roster.emailColumn')}
              value={match.emailColumn}
              options={match.emailColumns}
              onChange={(column) => setChoices({ column })}
            />
          )}
        </FilePicker>
        {match && (
          <RosterParts
            roster={match}
            onTick={(id, isTicked) => setChoices({ ticks: { ...choices.ticks, [id]: isTicked } })}
          />
        )}
        <HiddenRowsNotice
          count={match?.hidden.length ?? 0}
          isIncluded={choices.includesHidden ?? false}
          onChange={(includesHidden) => setChoices({ includesHidden })}
        />
        {toKeep && fileName && (
          <Slot name="checkedRoster" with={{ declaration, fileName, signUps, ...toKeep }} />
        )}
        {match && removed.error && (
          <LoadError
            what={translate('roster.earlier.what')}
            error={removed.error}
            onRetry={removed.refetch}
          />
        )}
        {match && <RosterGroups match={match} includesHidden={choices.includesHidden ?? false} />}
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>{translate('common.close')}</Button>
        {match && (
          <Button
            variant="contained"
            color="success"
            disabled={match.onRoster.length === 0 || (removed.isEnabled && !recognise)}
            onClick={() => approve(match.onRoster)}
          >
            {translate('sheets.roster.approve', { count: match.onRoster.length })}
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}
