import type { Role } from '../../dataProvider/records.ts';
import { pathIn } from '../../paths.ts';

/** `lead` makes `q` one whole number, link or email, in the text of posts. */
export const searchPath = (role: Role, query?: { q: string; list?: string; lead?: '1' }): string =>
  pathIn(role, query ? `search?${new URLSearchParams(query)}` : 'search');
