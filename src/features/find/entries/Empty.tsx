import type { ReactElement, ReactNode } from 'react';
import './Empty.css';

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="Empty">
      <strong>{title}</strong>
      <div>{children}</div>
    </div>
  );
}
