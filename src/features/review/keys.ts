export const KEYS = [
  { key: 'a', does: 'common.approve' },
  { key: 'r', does: 'common.reject' },
  { key: 'j', does: 'review.keys.next' },
  { key: 'k', does: 'review.keys.previous' },
  { key: 'z', does: 'review.keys.undo' },
  { key: '?', does: 'review.keys.show' },
] as const;

export type Commands = Record<(typeof KEYS)[number]['key'], () => void>;
