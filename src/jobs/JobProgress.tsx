import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import type { JobStatus } from './JobRun.ts';
import './JobProgress.css';

export function JobProgress({ status: { total, notTried } }: { status: JobStatus }): ReactElement {
  const translate = useTranslate();
  return (
    <progress
      className="JobProgress"
      aria-label={translate('jobs.progress')}
      max={total}
      value={total - notTried}
    />
  );
}
