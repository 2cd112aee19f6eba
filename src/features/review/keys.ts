import { useWindowEvent } from '../../hooks/useWindowEvent.ts';

export const KEYS = [
  { key: 'a', does: 'Approve' },
  { key: 'r', does: 'Reject' },
  { key: 'j', does: 'Next item' },
  { key: 'k', does: 'Previous item' },
  { key: 'z', does: 'Undo the last decision that is not yet sent' },
  { key: '?', does: 'Show this list' },
] as const;

export type QueueKey = (typeof KEYS)[number]['key'];
export type Commands = Record<QueueKey, () => void>;

const NOT_FOR_THE_QUEUE = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';
/** A dialog or menu that has been asked for, and may still be downloading. */
const OPENING = '[aria-haspopup][aria-expanded=true]';

export function useKeys(commands: Commands, isOn: boolean): void {
  useWindowEvent('keydown', (event) => {
    const key = KEYS.find((known) => known.key === event.key.toLowerCase())?.key;
    const isElsewhere =
      (event.target instanceof Element && event.target.closest(NOT_FOR_THE_QUEUE)) ||
      document.querySelector(OPENING);
    if (!isOn || !key || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A key that is held down must not decide items that the admin has not seen.
    if (!event.repeat || key === 'j' || key === 'k') commands[key]();
  });
}
