import type { ReactElement } from 'react';
import type { Entry } from '../core/entry.ts';

interface TickProps {
  entry: Entry;
  isTicked: boolean;
  onToggle: (entry: Entry) => void;
}

export function Tick({ entry, isTicked, onToggle }: TickProps): ReactElement {
  return (
    <input
      type="checkbox"
      aria-label={`Select ${entry.declaration.nameOf(entry.row)}`}
      checked={isTicked}
      onChange={() => onToggle(entry)}
    />
  );
}
