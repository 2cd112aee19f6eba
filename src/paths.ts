import type { Role } from './dataProvider/records.ts';

export const SIGN_IN_PATH = '/';
export const CONSOLE_PATH = '/dashboard';
export const PROFILE_PATH = `${CONSOLE_PATH}/profile`;
export const HOME_PATHS: Record<Role, string> = {
  superAdmin: `${CONSOLE_PATH}/admin`,
  collegeAdmin: `${CONSOLE_PATH}/college-admin`,
};

export const pathIn = (role: Role, screen: string): string => `${HOME_PATHS[role]}/${screen}`;

/** A list's address, with those of the filters that have a value. */
export function filteredPath(role: Role, list: string, filter: Record<string, string>): string {
  const search = new URLSearchParams(Object.entries(filter).filter(([, value]) => value !== ''));
  return pathIn(role, list) + (search.size > 0 ? `?${search}` : '');
}

/** The list or other screen that an address is on, without the record that is open over it. */
export const screenOf = (path: string): string => path.split('/', 4).join('/');

export const reviewPath = (role: Role): string => pathIn(role, 'review');
export const isConsolePath = (path: string): boolean => `${path}/`.startsWith(`${CONSOLE_PATH}/`);

/** By the account's id, or by its email where a post names no more than that. */
export const personPath = (who: { id: string; email: string }): string =>
  pathIn('collegeAdmin', `people/${encodeURIComponent(who.id || who.email)}`);

export const CASES_PATH = pathIn('collegeAdmin', 'cases');
export const casePath = (id: string): string => `${CASES_PATH}/${encodeURIComponent(id)}`;
