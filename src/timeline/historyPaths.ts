import { REPORTS } from '../dataProvider/journal/reportFields.ts';
import type { Role } from '../dataProvider/records.ts';
import { pathIn } from '../paths.ts';

export const REPORTS_PATH = pathIn('collegeAdmin', REPORTS);

export const historyPath = (role: Role): string => pathIn(role, 'history');
export const entryPath = (role: Role, id: string): string =>
  `${historyPath(role)}/${encodeURIComponent(id)}/show`;
export const jobPath = (role: Role, id: string): string =>
  `${historyPath(role)}?job=${encodeURIComponent(id)}`;
