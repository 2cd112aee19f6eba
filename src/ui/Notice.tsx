import { Box, Button, type SxProps } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '../i18n/errors.ts';
import { useTranslate } from '../i18n/index.ts';
import { wrappingRow } from './styles.ts';
import { toneStyle, type Tone } from './tone.ts';
import { shorten } from './words.ts';

interface NoticeProps {
  tone?: Tone;
  /** By default a red notice is an alert and any other a status. */
  role?: 'alert' | 'status' | 'none';
  actions?: ReactNode;
  sx?: SxProps;
  children: ReactNode;
}

export function Notice({ tone = 'red', role, actions, sx, children }: NoticeProps): ReactElement {
  return (
    <Box
      role={role ?? (tone === 'red' ? 'alert' : 'status')}
      style={toneStyle(tone)}
      sx={{
        ...wrappingRow,
        minHeight: 44,
        px: 2,
        py: 0.75,
        borderRadius: 1,
        fontSize: 'body1.fontSize',
        ...sx,
      }}
    >
      <Box sx={{ flex: '1 1 160px', py: 0.5 }}>{children}</Box>
      {actions}
    </Box>
  );
}

export function NoticeButton(props: { onClick: () => void; children: string }): ReactElement {
  return <Button size="small" variant="outlined" color="inherit" {...props} />;
}

interface LoadErrorProps {
  /** What could not be loaded, in the admin's language, such as "the students". */
  what: string;
  error: unknown;
  onRetry: () => unknown;
  otherAction?: ReactNode;
  sx?: SxProps;
}

export function LoadError({ what, error, onRetry, otherAction, sx }: LoadErrorProps): ReactElement {
  const translate = useTranslate();
  const actions = (
    <>
      {otherAction}
      <NoticeButton onClick={() => void onRetry()}>{translate('common.retry')}</NoticeButton>
    </>
  );
  return (
    <Notice actions={actions} sx={sx}>
      <strong>{translate('shell.loadFailed', { what })}</strong> <span>{shorten(messageOf(error), 400)}</span>
    </Notice>
  );
}

export function CrashNotice(): ReactElement {
  const translate = useTranslate();
  return (
    <Notice
      actions={<NoticeButton onClick={() => location.reload()}>{translate('shell.reload')}</NoticeButton>}
      sx={{ my: 1 }}
    >
      <strong>{translate('shell.crashed')}</strong> {translate('shell.crashAdvice')}
    </Notice>
  );
}
