import { Dialog, DialogActions, DialogContent, DialogTitle, type Breakpoint } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface ModalProps {
  title: string;
  /** Called on Escape. */
  onClose: () => void;
  /** Only for a dialog that holds nothing the admin could lose. */
  closesOnOutsideClick?: boolean;
  width?: Breakpoint;
  children: ReactNode;
}

/** Mounted while open, so a closed dialog keeps no state and has no fade in which to flicker. */
export function Modal({
  title,
  onClose,
  closesOnOutsideClick,
  width = 'xs',
  children,
}: ModalProps): ReactElement {
  const titleId = useId();
  return (
    <Dialog
      open
      fullWidth
      maxWidth={width}
      aria-labelledby={titleId}
      transitionDuration={0}
      onClose={(_event, reason) => (reason !== 'backdropClick' || closesOnOutsideClick) && onClose()}
      slotProps={{ paper: { sx: { m: 1.5, width: 'calc(100% - 24px)', maxHeight: 'calc(100% - 24px)' } } }}
    >
      <DialogTitle id={titleId}>{title}</DialogTitle>
      {children}
    </Dialog>
  );
}

export function ModalBody({ children }: { children: ReactNode }): ReactElement {
  return (
    // Long content scrolls the whole dialog, whose buttons make it reachable by keyboard.
    <DialogContent
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2,
        pt: 0,
        pb: 1,
        overflow: 'visible',
      }}
    >
      {children}
    </DialogContent>
  );
}

export function ModalActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <DialogActions sx={{ position: 'sticky', bottom: 0, zIndex: 1, bgcolor: 'background.paper' }}>
      {children}
    </DialogActions>
  );
}
