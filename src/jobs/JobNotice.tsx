import type { ReactElement, ReactNode } from 'react';
import { Notice, NoticeButton } from '../ui/Notice.tsx';

interface JobNoticeProps {
  /** Another tab is running the job, so nothing can be done with it here. */
  isElsewhere?: boolean;
  onDiscard: () => void;
  onResume: () => void;
  children: ReactNode;
}

export function JobNotice({ isElsewhere, onDiscard, onResume, children }: JobNoticeProps): ReactElement {
  const actions = (
    <>
      <NoticeButton onClick={onDiscard}>Discard</NoticeButton>
      <NoticeButton onClick={onResume}>Resume</NoticeButton>
    </>
  );
  return (
    <Notice
      tone="blue"
      role={isElsewhere ? 'none' : 'status'}
      actions={!isElsewhere && actions}
      sx={{ mb: 2 }}
    >
      <strong>{isElsewhere ? 'Running in another tab:' : 'Unfinished job:'}</strong> {children}
    </Notice>
  );
}
