import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { usePageTitle } from './usePageTitle.ts';
import './Page.css';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Beside the heading, or under it on a narrow screen. */
  tabs?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, tabs, actions, children }: PageProps): ReactElement {
  usePageTitle(title);
  return (
    <>
      <div className="PageHead">
        <div className="titles">
          <Typography variant="h1" dir="auto">
            {title}
          </Typography>
          {subtitle && <Typography color="textSecondary">{subtitle}</Typography>}
        </div>
        {tabs}
        <div className="page-actions">{actions}</div>
      </div>
      {children}
    </>
  );
}
