import { Button, Typography } from '@mui/material';
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useCheckedRosters } from '../../hooks/useCheckedRosters.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { Choice } from './Choice.tsx';
import { groupSignUps, readRoster, type Roster } from './core/roster.ts';
import type { Line } from './core/sheet.ts';
import { FilePicker } from './FilePicker.tsx';
import { HiddenRowsGroup } from './HiddenRows.tsx';
import { RosterGroups, type SignUp } from './RosterGroups.tsx';
import type { Existing } from './useExisting.ts';
import { useRowsAsWritten } from './useRowsAsWritten.ts';
import { useSheetFile } from './useSheetFile.ts';

/** A sheet fits by how many on it have signed up, and then by its length. */
const fit = ({ signedUp, notSignedUp }: Roster): number[] => [signedUp.length, notSignedUp.length];

export function RosterDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const rosters = useCheckedRosters();
  const [column, setColumn] = useState<string>();
  const compare = useCallback(
    (lines: Line[], { rows }: Existing) => readRoster(lines, rows as SignUp[], column),
    [column],
  );
  const file = useSheetFile(declaration, compare, fit);
  const { result: roster, fileName } = file;
  const signUps = useRowsAsWritten(declaration, file.rows) as SignUp[];
  const match = useMemo(() => roster && { ...roster, ...groupSignUps(roster, signUps) }, [roster, signUps]);

  useEffect(() => {
    if (roster && fileName) rosters.set(declaration.name, { fileName, has: roster.has });
  }, [rosters, declaration, roster, fileName]);

  // This dialog stays open under the job's, as the other groups are still to be dealt with.
  const approve = (rows: Row[]): void =>
    startJob(rows.map((row) => ({ declaration, row, action: 'approved' })));

  return (
    <Modal title="Check roster" width={match ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        {!match && (
          <Typography variant="body2" color="textSecondary">
            Compares the registrar’s list with every sign-up, by email. The file stays in this browser, and
            nobody is rejected for being absent.
          </Typography>
        )}
        <FilePicker file={file} onCancel={onClose}>
          {match && match.emailColumns.length > 1 && (
            <Choice
              label="Email column"
              value={match.emailColumn}
              options={match.emailColumns}
              onChange={setColumn}
            />
          )}
        </FilePicker>
        {match && <RosterGroups match={match} />}
        {match && <HiddenRowsGroup file={file} />}
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>Close</Button>
        {match && (
          <Button
            variant="contained"
            color="success"
            disabled={match.onRoster.length === 0}
            onClick={() => approve(match.onRoster)}
          >
            {`Approve ${match.onRoster.length}`}
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}
