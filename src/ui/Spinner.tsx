import type { ReactElement } from 'react';

/** Styled by index.html, which shows the same spinner before any script has run. */
export function Spinner(): ReactElement {
  return <div className="spinner" role="progressbar" aria-label="Loading" />;
}
