import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Decision } from '../../dataProvider/records.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { Button } from '../../ui/Button.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { Slot } from '../slots/Slot.tsx';
import { useWrites } from '../writes/useWrites.ts';
import { useRecordLink } from './addresses.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';
import { useListUnder } from './useListUnder.ts';

const bar = { ...wrappingRow, px: { xs: 2, sm: 3 }, py: 1.5, borderTop: 1, borderColor: 'divider' };

export function DrawerActions({
  declaration,
  record,
  onDone,
}: RecordProps & { onDone: () => void }): ReactElement {
  const { can } = declaration;
  const { setStatus } = useWrites();
  const [isBusy, run] = useSingleFlight();
  const [isDeleting, setDeleting] = useState(false);
  const hasList = useListUnder() !== undefined;
  const navigate = useNavigate();
  const edit = useRecordLink(declaration)(record.id, 'edit');
  const offers = (status: Decision): boolean => can.approve && record.status !== status;
  const decide = (status: Decision): void =>
    void run(async () => (await setStatus(declaration, record, status)) && onDone());

  return (
    <Box sx={{ ...bar, '&:empty': { display: 'none' } }}>
      {offers('approved') && (
        <Button variant="contained" color="success" disabled={isBusy} onClick={() => decide('approved')}>
          Approve
        </Button>
      )}
      {offers('rejected') && (
        <Button variant="outlined" color="error" disabled={isBusy} onClick={() => decide('rejected')}>
          Reject
        </Button>
      )}
      {can.edit && (
        <Button variant="outlined" onClick={() => void navigate(edit.to, edit)}>
          Edit
        </Button>
      )}
      {hasList && <Slot key={record.id} name="drawerActions" with={{ record, onDone }} />}
      {can.delete && (
        <Button color="error" sx={{ ml: 'auto' }} onClick={() => setDeleting(true)}>
          Delete
        </Button>
      )}
      {isDeleting && (
        <DeleteDialog
          declaration={declaration}
          record={record}
          onClose={() => setDeleting(false)}
          onDeleted={onDone}
        />
      )}
    </Box>
  );
}
