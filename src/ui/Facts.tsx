import type { ReactElement, ReactNode } from 'react';
import './Facts.css';

export interface Fact {
  label: string;
  value: ReactNode;
  /** Takes the whole width. */
  isLong?: boolean | undefined;
}

/** Values, each with its label beside it. */
export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <dl className="Facts">
      {facts.map(({ label, value, isLong }) => (
        <div key={label} style={isLong ? { gridColumn: '1 / -1' } : undefined}>
          <dt>{label}</dt>
          <dd dir="auto">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
