import Close from '@mui/icons-material/Close';
import { styled } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import { NoticeButton } from './Notice.tsx';
import { ON_A_PHONE } from './styles.ts';
import { toneStyle } from './tone.ts';
import { shorten } from './words.ts';

const SHOWN_MS = { plain: 4000, withAction: 8000, error: 12_000 };

const Frame = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 6,
  minHeight: 38,
  padding: '3px 4px 3px 12px',
  borderRadius: 8,
  boxShadow: 'inset 0 0 0 1px color-mix(in srgb, currentColor 30%, transparent)',
  fontSize: '0.8125rem',
  fontWeight: 500,
  lineHeight: 1.25,
  '.words': { flex: 1, overflowWrap: 'break-word', minWidth: 0 },
  '.times': { flexShrink: 0, fontWeight: 700, fontVariantNumeric: 'tabular-nums' },
  // It must fit the top bar, or the rows would move under the admin's thumb.
  [ON_A_PHONE]: {
    '&[role=status]:has(button + button)': {
      paddingLeft: 8,
      fontSize: '0.75rem',
      '.words': { maxHeight: '2lh', overflow: 'hidden', overflowWrap: 'normal', textOverflow: 'ellipsis' },
      button: { paddingInline: 4, fontSize: 'inherit' },
      '.times, button + button': { display: 'none' },
    },
  },
});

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
    <Frame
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
    </Frame>
  );
}
