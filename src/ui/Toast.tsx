import Close from '@mui/icons-material/Close';
import { IconButton } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { NoticeButton } from './Notice.tsx';
import { toneStyle } from './tone.ts';
import { shorten } from './words.ts';
import './Toast.css';

const SHOWN_MS = { plain: 4000, withAction: 8000, error: 12_000 };

export interface ToastAction {
  label: string;
  onClick: () => void;
}

interface ToastProps {
  message: ReactNode;
  isError: boolean;
  /** How often it has been said while it was up. Each repeat starts its time again. */
  times: number;
  action?: ToastAction | undefined;
  /** In place of the usual time. With null it stays until it is dismissed. */
  autoHideMs?: number | null | undefined;
  onClose: () => void;
}

export function Toast({ message, isError, times, action, autoHideMs, onClose }: ToastProps): ReactElement {
  const [isHeld, setHeld] = useState(false);
  const close = useEffectEvent(onClose);
  const usualMs = SHOWN_MS[isError ? 'error' : action ? 'withAction' : 'plain'];
  const shownMs = autoHideMs === undefined ? usualMs : autoHideMs;
  useEffect(() => {
    if (isHeld || shownMs === null) return;
    const timer = setTimeout(close, shownMs);
    return () => clearTimeout(timer);
  }, [isHeld, shownMs, times]);

  return (
    <div
      className="Toast"
      role={isError ? 'alert' : 'status'}
      style={toneStyle(isError ? 'red' : 'green')}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <span className="words" dir="auto">
        {typeof message === 'string' ? shorten(message, 400) : message}
      </span>
      {times > 1 && <span className="times">×{times}</span>}
      {action && (
        <NoticeButton
          onClick={() => {
            action.onClick();
            onClose();
          }}
        >
          {action.label}
        </NoticeButton>
      )}
      <IconButton aria-label="Dismiss" size="small" color="inherit" onClick={onClose}>
        <Close fontSize="small" />
      </IconButton>
    </div>
  );
}
