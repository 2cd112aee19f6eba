import { useShortcuts } from '../../hooks/useShortcuts.ts';

export const KEYS = [
  { key: 'a', does: 'common.approve' },
  { key: 'r', does: 'common.reject' },
  { key: 'j', does: 'review.keys.next' },
  { key: 'k', does: 'review.keys.previous' },
  { key: 'z', does: 'review.keys.undo' },
  { key: '?', does: 'review.keys.show' },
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
