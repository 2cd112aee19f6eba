import Close from '@mui/icons-material/Close';
import { IconButton, styled } from '@mui/material';
import {
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslate } from '../i18n/index.ts';
import { NoticeButton } from './Notice.tsx';
import { ON_A_PHONE } from './styles.ts';
import { toneStyle } from './tone.ts';
import { shorten } from './words.ts';

const SHOWN_MS = { plain: 4000, withAction: 8000, error: 12_000 };

const Bar = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'flex',
  alignItems: 'center',
  gap: 6,
  minHeight: 38,
  padding: '3px 4px 3px 12px',
  borderRadius: theme.shape.borderRadius,
  boxShadow: 'inset 0 0 0 1px color-mix(in srgb, currentColor 30%, transparent)',
  fontWeight: theme.typography.fontWeightMedium,
  lineHeight: 1.25,
  '.words': { flex: 1, minWidth: 0, overflowWrap: 'break-word' },
  '.times': {
    flexShrink: 0,
    fontWeight: theme.typography.fontWeightBold,
    fontVariantNumeric: 'tabular-nums',
  },
  // It must fit the top bar, or the rows would move under the admin's thumb.
  [ON_A_PHONE]: {
    "&[role='status']:has(button + button)": {
      paddingLeft: 8,
      fontSize: theme.typography.caption.fontSize,
      '.words': { maxHeight: '2lh', overflow: 'hidden', overflowWrap: 'normal', textOverflow: 'ellipsis' },
      button: { paddingInline: 4, fontSize: 'inherit' },
      '.times, button + button': { display: 'none' },
    },
  },
}));

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export interface ToastAction {
  label: string;
  onClick: () => void;
}

interface ToastProps {
  message: ReactNode;
  isError: boolean;
  /** How often it has been said while it was up. Each repeat starts its time again. */
  times: number;
  /** A phone has room for the first alone, which must therefore lead to the others. */
  action?: ToastAction | ToastAction[] | undefined;
  /** In place of the usual time. With null it stays until it is dismissed. */
  autoHideMs?: number | null | undefined;
  onClose: () => void;
}

export function Toast({ message, isError, times, action, autoHideMs, onClose }: ToastProps): ReactElement {
  const translate = useTranslate();
  const [hasFocus, setHasFocus] = useState(false);
  const isTabHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  // An error waits to be seen. Any other toast may hold a write back, which must go out on time.
  const isHeld = hasFocus || (isError && isTabHidden);
  const close = useEffectEvent(onClose);
  const actions = [action ?? []].flat();
  const usualMs = SHOWN_MS[isError ? 'error' : actions.length > 0 ? 'withAction' : 'plain'];
  const shownMs = autoHideMs === undefined ? usualMs : autoHideMs;
  useEffect(() => {
    if (isHeld || shownMs === null) return;
    const timer = setTimeout(close, shownMs);
    return () => clearTimeout(timer);
  }, [isHeld, shownMs, times]);

  return (
    <Bar
      role={isError ? 'alert' : 'status'}
      style={toneStyle(isError ? 'red' : 'green')}
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
    >
      <span className="words" dir="auto">
        {typeof message === 'string' ? shorten(message, 400) : message}
      </span>
      {times > 1 && <span className="times">×{times}</span>}
      {actions.map(({ label, onClick }) => (
        <NoticeButton
          key={label}
          onClick={() => {
            onClick();
            onClose();
          }}
        >
          {label}
        </NoticeButton>
      ))}
      <IconButton aria-label={translate('shell.dismiss')} size="small" color="inherit" onClick={onClose}>
        <Close fontSize="small" />
      </IconButton>
    </Bar>
  );
}
