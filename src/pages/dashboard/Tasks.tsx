import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { Slot } from '../../views/slots/Slot.tsx';

const Grid = styled('section')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(260px, 100%), 1fr))',
  gap: 10,
  marginBottom: 20,
});

export function Tasks(): ReactElement {
  return (
    <Grid aria-label="To do">
      <Slot name="dashboard" />
    </Grid>
  );
}
