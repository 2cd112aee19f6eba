import type { ReactElement } from 'react';
import type { Entry } from '../core/entry.ts';
import type { Ticks } from './useTicks.ts';

export function Tick({ entry, ticks }: { entry: Entry; ticks: Ticks }): ReactElement {
  return (
    <input
      type="checkbox"
      aria-label={`Select ${entry.declaration.nameOf(entry.row)}`}
      checked={ticks.has(entry)}
      onChange={() => ticks.toggle(entry)}
    />
  );
}
