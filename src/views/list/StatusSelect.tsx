import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { Decision } from '../../dataProvider/records.ts';

const PAUSE_IN_TYPING_MS = 1000;
let typedAt = -Infinity;

/** A closed select takes a letter or an arrow as a choice, so "ravi" would reject. Only its open list may choose. */
function guardKeys(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, timeStamp, currentTarget } = event;
  // Ctrl with Alt is how Windows reports AltGr, which types letters.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const isTyped = key === ' ' ? timeStamp - typedAt < PAUSE_IN_TYPING_MS : key.length === 1 && !isShortcut;
  if (isTyped) {
    typedAt = timeStamp;
    event.preventDefault();
  } else if (/^(Arrow|Page|Home|End)/.test(key) && 'showPicker' in currentTarget) {
    event.preventDefault();
    currentTarget.showPicker();
  }
}

interface StatusSelectProps {
  /** The row's name. */
  name: string;
  onChoose: (status: Decision) => unknown;
  /** The badge, which is all that is seen of the control. */
  children: ReactNode;
}

export function StatusSelect({ name, onChoose, children }: StatusSelectProps): ReactElement {
  return (
    <span className="decide">
      {children}
      <select
        aria-label={`Change status: ${name}`}
        value=""
        onKeyDown={guardKeys}
        onChange={({ target }) => target.value && onChoose(target.value as Decision)}
      >
        <option value="">Select</option>
        <option value="approved">Approve</option>
        <option value="rejected">Reject</option>
      </select>
    </span>
  );
}
