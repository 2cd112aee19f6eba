import { Button, Typography } from '@mui/material';
import { useCallback, useId, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { columnsOf } from '../../fields/field.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { reviewPath } from '../../paths.ts';
import { Label, Select } from '../../ui/controls.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import type { Tone } from '../../ui/tone.ts';
import { capitalise, shorten } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { findEmailColumns, matchRoster, type EmailColumn, type RosterMatch } from './core/roster.ts';
import type { Line } from './core/sheet.ts';
import { download, downloadRows } from './download.ts';
import { FilePicker } from './FilePicker.tsx';
import { FormatMenu } from './FormatMenu.tsx';
import { Group } from './Group.tsx';
import { useSheetFile } from './useSheetFile.ts';

type SignUp = Row & { email: string; status: string };

interface Comparison extends RosterMatch<SignUp> {
  columns: EmailColumn[];
  column: EmailColumn;
}

export function RosterDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const columnId = useId();
  const [chosenLabel, setChosenLabel] = useState<string>();
  const compare = useCallback(
    (lines: Line[], rows: Row[]): Comparison | undefined => {
      const columns = findEmailColumns(lines, rows as SignUp[]);
      const column = columns.find(({ label }) => label === chosenLabel) ?? columns[0];
      return column && { columns, column, ...matchRoster(lines, column, rows as SignUp[]) };
    },
    [chosenLabel],
  );
  const file = useSheetFile(declaration, compare);
  const match = file.result;

  function approve(rows: Row[]): void {
    onClose();
    startJob(rows.map((row) => ({ declaration, row, action: 'approved' })));
  }

  return (
    <Modal title="Check roster" width={match ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        <Typography variant="body2" color="textSecondary">
          Compares the registrar’s list with every sign-up, by email. The file stays in this browser, and
          nobody is rejected for being absent.
        </Typography>
        <FilePicker file={file} onCancel={onClose} />
        {match && match.columns.length > 1 && (
          <div>
            <Label htmlFor={columnId}>Email column</Label>
            <Select
              id={columnId}
              value={match.column.label}
              onChange={(event) => setChosenLabel(event.target.value)}
            >
              {match.columns.map(({ label }) => (
                <option key={label} value={label}>
                  {shorten(label)}
                </option>
              ))}
            </Select>
          </div>
        )}
        {match && <Groups match={match} />}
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

function Groups({ match }: { match: Comparison }): ReactElement {
  const { name, role, noun, fields, nameOf } = useRowList().declaration;
  const navigate = useNavigate();

  const signUps = (title: string, tone: Tone, rows: SignUp[], action?: ReactElement): ReactElement => (
    <Group
      title={title}
      tone={tone}
      header={['Name', 'Email', 'Status']}
      rows={rows.map((row) => [nameOf(row), row.email, capitalise(row.status)])}
      actions={
        <>
          {action}
          <FormatMenu
            size="small"
            onFormat={(format) => downloadRows(format, title, columnsOf(fields), rows)}
          />
        </>
      }
    />
  );
  const lines = (title: string, tone: Tone, header: string[], rows: (string | number)[][]): ReactElement => (
    <Group
      {...{ title, tone, header, rows }}
      actions={<FormatMenu size="small" onFormat={(format) => download(format, title, header, rows)} />}
    />
  );

  function review(): void {
    const state = {
      ids: match.notOnRoster.map(({ id }) => id),
      description: `the ${noun.many} who are not on the roster`,
    };
    void navigate(`${reviewPath(role)}?${new URLSearchParams({ kind: name })}`, { state });
  }

  return (
    <>
      {signUps('Pending and on the roster', 'green', match.onRoster)}
      {signUps(
        'Pending and not on the roster',
        'yellow',
        match.notOnRoster,
        <Button size="small" variant="outlined" onClick={review}>
          Review these
        </Button>,
      )}
      {signUps('Already decided', 'gray', match.decided)}
      {lines(
        'On the roster but not signed up',
        'blue',
        ['Line', 'Email'],
        match.notSignedUp.map(({ line, email }) => [line, email]),
      )}
      {lines(
        'Lines with no usable email',
        'red',
        ['Line', 'Content'],
        match.unusable.map(({ line, text }) => [line, text]),
      )}
    </>
  );
}
