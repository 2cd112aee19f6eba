/** How long a decision can be undone. */
export const HOLD_MS = 5000;

/** Shared by every tab that has a decision held or under way. */
export const DECISIONS_LOCK = 'campus-admin.decisions';
