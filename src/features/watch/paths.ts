import { pathIn } from '../../paths.ts';

export const WATCH_PATH = pathIn('collegeAdmin', 'watch');
export const FLAGGED_PATH = pathIn('collegeAdmin', 'flagged');
