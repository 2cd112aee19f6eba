/** How long a decision can be undone. */
export const HOLD_MS = 5000;

/** Shared by every tab that has a decision held or under way. */
export const DECISIONS_LOCK = 'campus-admin.decisions';

/** The item that a key brings up is on the screen by then, and the rest of the key's work may follow. */
export const PAINTED_AFTER_MS = 70;
