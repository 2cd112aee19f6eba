import { Dialog, DialogActions, DialogContent, DialogTitle, type Breakpoint } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface ModalProps {
  title: string;
  /** Called on Escape. */
  onClose: () => void;
  /** Only for a dialog that holds nothing the admin could lose. */
  closesOnOutsideClick?: boolean;
  /** What opened it is gone by the time it closes. The focus then goes to the content, which must not scroll. */
  outlivesOpener?: boolean;
  width?: Breakpoint;
  children: ReactNode;
}

/** Mounted while open, so a closed dialog keeps no state and has no fade in which to flicker. */
export function Modal({
  title,
  onClose,
  closesOnOutsideClick,
  outlivesOpener = false,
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
      disableRestoreFocus={outlivesOpener}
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
