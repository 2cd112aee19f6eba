import { useShortcuts } from '../../hooks/useShortcuts.ts';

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

export function useKeys(commands: Commands, isOn: boolean): void {
  // A key that is held down must not decide items that the admin has not seen.
  const shortcuts = KEYS.map(({ key }) => {
    const press = ({ repeat }: KeyboardEvent): void =>
      void ((!repeat || 'jk'.includes(key)) && commands[key]());
    return [key, press] as const;
  });
  useShortcuts(Object.fromEntries(shortcuts), { isOn });
}
