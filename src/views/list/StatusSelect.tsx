import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { Decision } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';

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
  } else if (/^(Arrow|Page|Home|End)/.test(key)) {
    event.preventDefault();
    // WebKit has no such call, and there Space opens the list.
    if ('showPicker' in currentTarget) currentTarget.showPicker();
  }
}

interface StatusSelectProps {
  /** The row's name. */
  name: string;
  /** The admin has come to the control. It may be told more than once before `onChoose` or `onLeave`. */
  onBegin: () => void;
  onLeave: () => void;
  onChoose: (status: Decision) => unknown;
  /** The badge, which is all that is seen of the control. */
  children: ReactNode;
}

export function StatusSelect({
  name,
  onBegin,
  onLeave,
  onChoose,
  children,
}: StatusSelectProps): ReactElement {
  const translate = useTranslate();
  return (
    <span className="decide">
      {children}
      <select
        aria-label={translate('list.changeStatus', { name })}
        value=""
        onFocus={onBegin}
        onPointerDown={onBegin}
        onKeyDownCapture={onBegin}
        onKeyDown={guardKeys}
        onBlur={onLeave}
        onChange={({ target }) => target.value && onChoose(target.value as Decision)}
      >
        <option value="">{translate('list.noDecision')}</option>
        <option value="approved">{translate('common.approve')}</option>
        <option value="rejected">{translate('common.reject')}</option>
      </select>
    </span>
  );
}
