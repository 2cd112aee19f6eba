import { Button, Checkbox, FormControlLabel, TextField, Typography } from '@mui/material';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import type { RowAction } from '../../jobs/storedJobs.ts';
import { titleOf, useRowJobs, VERBS } from '../../jobs/useRowJobs.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { counted, shorten } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';

const MOST_DELETED_UNTYPED = 10;

function countByStatus(rows: Row[]): string {
  const counts = new Map([['pending', 0]]);
  for (const { status } of rows) counts.set(text(status), (counts.get(text(status)) ?? 0) + 1);
  return [...counts].map(([status, count]) => `${count} ${shorten(status, 20)}`).join(', ');
}

export function BulkConfirmation({
  action,
  onClose,
}: {
  action: RowAction;
  onClose: () => void;
}): ReactElement {
  const { declaration, selection } = useRowList();
  const { can, noun, nameOf, fields } = declaration;
  const { start } = useRowJobs();
  // Fixed now, so that what is confirmed is what runs.
  const [selected] = useState(() => [...selection.rows.values()]);
  const [includesDecided, setIncludesDecided] = useState(false);
  const [typed, setTyped] = useState('');

  const isDecided = (row: Row): boolean => can.approve && row.status !== 'pending';
  const changeable = selected.filter((row) => row.status !== action);
  const decidedCount = changeable.filter(isDecided).length;
  const targets = includesDecided ? changeable : changeable.filter((row) => !isDecided(row));
  const isDelete = action === 'delete';
  const needsTyping = isDelete && targets.length > MOST_DELETED_UNTYPED;
  const isReady = targets.length > 0 && (!needsTyping || typed.trim() === String(targets.length));
  const detail = fields.find(({ author }) => author) ?? fields[1];

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    if (!isReady) return;
    onClose();
    selection.replace([]);
    start(declaration, action, targets);
  }

  return (
    <Modal
      title={`${titleOf(declaration, action, targets.length)}?`}
      width={isDelete ? 'sm' : 'xs'}
      onClose={onClose}
    >
      <form onSubmit={confirm}>
        <ModalBody>
          {can.approve && (
            <Typography>{`You selected ${counted(selected.length, noun)}: ${countByStatus(selected)}.`}</Typography>
          )}
          {decidedCount > 0 && (
            <FormControlLabel
              label={`Also ${VERBS[action].toLowerCase()} the ${decidedCount} already decided`}
              sx={{ my: -1 }}
              control={
                <Checkbox
                  checked={includesDecided}
                  onChange={(_event, checked) => setIncludesDecided(checked)}
                />
              }
            />
          )}
          {targets.length < selected.length && (
            <Typography color="textSecondary">{`${selected.length - targets.length} will be left as they are.`}</Typography>
          )}
          {isDelete && targets.length > 0 && (
            <>
              <Typography>{`This will delete ${counted(targets.length, noun)} permanently!`}</Typography>
              <PlainTable
                label="To be deleted"
                header={['Name', ...(detail ? [detail.label] : [])]}
                rows={targets.map((row) => [nameOf(row), ...(detail ? [shorten(detail.text(row))] : [])])}
              />
            </>
          )}
          {needsTyping && (
            <TextField
              label={`Type ${targets.length} to confirm`}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              slotProps={{ htmlInput: { inputMode: 'numeric' } }}
            />
          )}
        </ModalBody>
        <ModalActions>
          <Button autoFocus onClick={onClose}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={action === 'approved' ? 'success' : 'error'}
            disabled={!isReady}
          >
            {VERBS[action]}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
