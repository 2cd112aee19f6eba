/** Gzipped kilobytes, of 1,000 bytes, from a cold cache. */
export const BUDGETS_KB = { signIn: 130, students: 230 };

/** Time, as a share of the baseline's. */
export const SHARES = { signIn: 0.25, students: 0.47, returnVisit: 0.45, dashboard: 0.44, nextPage: 0.25 };

export const OPEN_RECORD_MS = 100;
export const QUEUE_KEY_MS = 65;
export const SEARCH_50_000_MS = 50;
/** Selecting or sorting 50,000 rows. */
export const WHOLE_LIST_MS = 2500;
export const ROSTER_MS = 2000;
export const LONGEST_TASK_MS = 200;

/** A job's time, as a multiple of the least that its calls allow. */
export const JOB_OVERHEAD = 1.3;
export const JOB_OF_5000_MS = 40_000;
export const JOB_CALLS_AT_ONCE = 6;

/** The target is no growth. Two weighings of a heap that holds the same things differ by up to this share. */
export const HEAP_NOISE = 0.01;

/** A job's time with the journal, as a multiple of its time without. */
export const JOURNAL_OVERHEAD = 1.15;
export const HISTORY_PAGE_MS = 50;

/** Calls a second through the proxy and the journal, as a share of what the platform takes directly. */
export const JOURNAL_THROUGHPUT = 0.75;

/** Search at 20,000 posts. */
export const FIND = { answerMs: 100, firstMs: 1000, allMs: 6000, longestTaskMs: 200, heapMb: 80 };
