import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, Drawer, IconButton } from '@mui/material';
import { useId, type ReactElement } from 'react';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { capitalise } from '../../ui/words.ts';
import { useRowList } from '../list/RowListBase.tsx';
import { Slot } from '../slots/Slot.tsx';
import type { Overlay } from './overlay.ts';
import { RecordDetails, RecordHeading } from './RecordDetails.tsx';
import { useRowWrites } from '../writes/useRowWrites.ts';

interface RecordDrawerProps {
  record: Row;
  onChange: (overlay: Overlay | undefined) => void;
}

const bar = { position: 'sticky', zIndex: 3, px: 2.5, py: 2, bgcolor: 'background.paper' };

export function RecordDrawer({ record, onChange }: RecordDrawerProps): ReactElement {
  const { declaration } = useRowList();
  const { can, noun } = declaration;
  const { setStatus } = useRowWrites();
  const [isBusy, run] = useSingleFlight();
  const titleId = useId();
  const close = (): void => onChange(undefined);
  const decide = (status: Decision): void =>
    void run(async () => (await setStatus(record, status)) && close());

  return (
    <Drawer
      open
      anchor="right"
      onClose={close}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-labelledby': titleId,
          sx: { width: 'min(540px, 100%)' },
        },
      }}
    >
      <Box sx={{ ...bar, top: 0, borderBottom: 1, borderColor: 'divider' }}>
        <RecordHeading
          id={titleId}
          caption={capitalise(noun.one)}
          declaration={declaration}
          record={record}
          action={
            <IconButton aria-label="Close" onClick={close}>
              <CloseIcon />
            </IconButton>
          }
        />
      </Box>
      <Box sx={{ flex: '1 0 auto', p: 2.5 }}>
        <RecordDetails declaration={declaration} record={record} />
        <Slot name="recordSections" with={{ declaration, record }} />
      </Box>
      <Box
        sx={{
          ...bar,
          ...wrappingRow,
          bottom: 0,
          borderTop: 1,
          borderColor: 'divider',
          '&:empty': { display: 'none' },
        }}
      >
        {can.approve && (
          <>
            <Button variant="contained" color="success" disabled={isBusy} onClick={() => decide('approved')}>
              Approve
            </Button>
            <Button variant="outlined" color="error" disabled={isBusy} onClick={() => decide('rejected')}>
              Reject
            </Button>
          </>
        )}
        {can.edit && (
          <Button variant="outlined" onClick={() => onChange({ kind: 'edit', row: record })}>
            Edit
          </Button>
        )}
        <Slot name="drawerActions" with={{ record, onDone: close }} />
        {can.delete && (
          <Button color="error" sx={{ ml: 'auto' }} onClick={() => onChange({ kind: 'delete', row: record })}>
            Delete
          </Button>
        )}
      </Box>
    </Drawer>
  );
}
