import { Dialog } from '@mui/material';
import type { ReactElement } from 'react';
import { Palette, type PaletteProps } from './Palette.tsx';
import './SearchDialog.css';

const paper = {
  alignSelf: 'flex-start',
  m: 1.5,
  mt: { sm: '10vh' },
  width: '100%',
  maxHeight: 'min(620px, 85%)',
};

/** The palette is apart, so that a key does not redraw the dialog around it. */
export function SearchDialog(props: PaletteProps): ReactElement {
  return (
    <Dialog
      open
      fullWidth
      transitionDuration={0}
      onClose={props.onClose}
      slotProps={{ paper: { 'aria-label': props.title, sx: paper } }}
    >
      <Palette {...props} />
    </Dialog>
  );
}
