import Close from '@mui/icons-material/Close';
import { IconButton, styled } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Notice } from './Notice.tsx';
import { shorten } from './words.ts';

export const ToastStack = styled('div')(({ theme }) => ({
  position: 'fixed',
  zIndex: theme.zIndex.snackbar,
  top: 6,
  left: '50%',
  display: 'grid',
  gap: 8,
  width: 'max-content',
  maxWidth: 'min(480px, 100vw - 16px)',
  transform: 'translateX(-50%)',
  // A toast must not swallow a click that was meant for the control under it.
  pointerEvents: 'none',
  button: { pointerEvents: 'auto' },
}));

interface ToastProps {
  message: string;
  isError: boolean;
  /** The same message for another event starts its time again. */
  shownFor?: unknown;
  onClose: () => void;
}

export function Toast({ message, isError, shownFor, onClose }: ToastProps): ReactElement {
  const [isHeld, setHeld] = useState(false);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(close, isError ? 12_000 : 4000);
    return () => clearTimeout(timer);
  }, [isError, isHeld, shownFor]);

  const dismiss = (
    <IconButton
      aria-label="Dismiss"
      size="small"
      color="inherit"
      onClick={onClose}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Close fontSize="small" />
    </IconButton>
  );
  return (
    <Notice
      tone={isError ? 'red' : 'green'}
      actions={dismiss}
      sx={{ flexWrap: 'nowrap', pr: 1, border: 1, boxShadow: 4, fontWeight: 500 }}
    >
      {shorten(message, 400)}
    </Notice>
  );
}
