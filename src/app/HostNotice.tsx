import { Paper, Portal } from '@mui/material';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import type { HostState, HostStatus } from '../dataProvider/HostStatus.ts';
import { useTranslate, type Translate } from '../i18n/index.ts';
import { dateFormat } from '../ui/dates.ts';
import { Notice, NoticeButton } from '../ui/Notice.tsx';
import { draw } from './draw.tsx';

const formatTime = dateFormat(undefined, { timeStyle: 'medium' });

function wordsFor(
  { pausedUntil, isSlow, isJournalGone }: HostState,
  translate: Translate,
): string | undefined {
  if (pausedUntil)
    return translate('api.host.busy', { time: formatTime(new Date(pausedUntil).toISOString()) });
  if (isJournalGone) return translate('api.host.journalGone');
  return isSlow ? translate('api.host.slow') : undefined;
}

function HostNotice({ status }: { status: HostStatus }): ReactElement | null {
  const translate = useTranslate();
  const state = useSyncExternalStore(status.subscribe, status.getState);
  const [closed, setClosed] = useState<HostState>();
  const words = wordsFor(state, translate);
  if (!words || closed === state) return null;
  const action =
    state.isJournalGone && !state.pausedUntil ? (
      <NoticeButton onClick={() => location.reload()}>{translate('api.host.reload')}</NoticeButton>
    ) : null;
  // An open dialog hides from screen readers all that was in the page before it, so the notice joins the page anew.
  return (
    <Portal>
      <Paper
        elevation={6}
        sx={{ position: 'fixed', top: 64, insetInline: 8, mx: 'auto', maxWidth: 560, zIndex: 'snackbar' }}
      >
        <Notice
          tone="yellow"
          role="alert"
          actions={
            <>
              {action}
              <NoticeButton onClick={() => setClosed(state)}>{translate('api.host.hide')}</NoticeButton>
            </>
          }
        >
          {words}
        </Notice>
      </Paper>
    </Portal>
  );
}

/** In a root of its own, as it is needed before anybody is signed in, and above any dialog. */
export function showHostNotice(status: HostStatus): void {
  const container = document.body.appendChild(document.createElement('div'));
  draw({ container, onFailure: () => container.remove() }, <HostNotice status={status} />);
}
