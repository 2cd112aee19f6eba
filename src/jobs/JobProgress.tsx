import type { ReactElement } from 'react';
import type { Account } from './JobRun.ts';
import './JobProgress.css';

export function JobProgress({ account: { total, notTried } }: { account: Account }): ReactElement {
  return <progress className="JobProgress" aria-label="Progress" max={total} value={total - notTried} />;
}
