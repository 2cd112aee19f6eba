import { flagsPart } from './flags/part.ts';
import type { WatchPart } from './part.ts';
import { reportsPart } from './reports.ts';
import { rosterPart } from './roster/approving.ts';

/** In the order in which they hear, and of their lines in the digest. */
export const PARTS: WatchPart[] = [reportsPart, flagsPart, rosterPart];
