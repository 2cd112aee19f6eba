import CloseIcon from '@mui/icons-material/Close';
import { Box, Drawer, IconButton, Typography } from '@mui/material';
import { useShowContext } from 'ra-core';
import { useId, type ReactElement } from 'react';
import { hasStatus } from '../../dataProvider/errors.ts';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { capitalise } from '../../ui/words.ts';
import { Slot } from '../slots/Slot.tsx';
import { DrawerActions } from './DrawerActions.tsx';
import { NoRecord } from './NoRecord.tsx';
import { RecordDetails, RecordHeading } from './RecordDetails.tsx';
import { RecordStepper } from './RecordStepper.tsx';

interface RecordDrawerProps {
  declaration: Declaration;
  onClose: () => void;
}

const gutter = { xs: 2, sm: 3 };

export function RecordDrawer({ declaration, onClose }: RecordDrawerProps): ReactElement {
  const { noun } = declaration;
  const { record: known, error, refetch } = useShowContext<Row>();
  const record = hasStatus(error, 404) ? undefined : known;
  const titleId = useId();

  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{
        backdrop: { sx: { bgcolor: '#0005' } },
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-labelledby': titleId,
          sx: { width: 'min(640px, 100%)', overflow: 'hidden', borderLeft: 1, borderColor: 'divider' },
        },
      }}
    >
      <Box sx={{ px: gutter, pt: 1, pb: record ? 2 : 1, borderBottom: 1, borderColor: 'divider' }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.25, mr: -1 }}>
          <Typography
            id={record ? undefined : titleId}
            variant="body2"
            color="textSecondary"
            sx={{ flex: 1 }}
          >
            {capitalise(noun.one)}
          </Typography>
          <RecordStepper noun={noun} />
          <IconButton size="small" aria-label="Close" onClick={onClose}>
            <CloseIcon />
          </IconButton>
        </Box>
        {record && <RecordHeading id={titleId} declaration={declaration} record={record} />}
      </Box>
      {/* Keyed, so that the next record starts at its top, and with nothing that was typed about this one. */}
      <Box
        key={record?.id}
        tabIndex={0}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          alignContent: 'start',
          flex: 1,
          gap: 3,
          px: gutter,
          py: 2.5,
          overflowY: 'auto',
          '&:focus-visible': { outlineOffset: -2 },
        }}
      >
        {(error || !record) && <NoRecord noun={noun} error={error} onRetry={refetch} />}
        {record && (
          <>
            <RecordDetails declaration={declaration} record={record} />
            <Slot name="recordSections" with={{ declaration, record }} />
          </>
        )}
      </Box>
      {record && <DrawerActions declaration={declaration} record={record} onDone={onClose} />}
    </Drawer>
  );
}
