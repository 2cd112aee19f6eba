import type { ReactElement, ReactNode } from 'react';
import { classed } from '../../../ui/classed.tsx';
import './Empty.css';
import './EntryBar.css';
import './EntryList.css';

/** The line above a list of entries. With a selection in it, it stays in view. */
export const EntryBar = classed('div', 'EntryBar');

/** Holds the styles of every `EntryItem`, so that a row costs no styling of its own. */
export const EntryList = classed('ul', 'EntryList');

/** In place of the list. */
export function Empty({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="Empty">
      <strong>{title}</strong>
      <div>{children}</div>
    </div>
  );
}
