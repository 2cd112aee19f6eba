/** Gzipped kilobytes, of 1,000 bytes, from a cold cache. */
export const FIRST_ROW_KB = 250;

/** Time, as a share of the baseline's. */
export const SHARES = { signIn: 0.4, students: 0.65, returnVisit: 0.75, dashboard: 0.75, nextPage: 0.3 };

/** How many times the time or the memory ten times the data may take. */
export const GROWTH = 12;
