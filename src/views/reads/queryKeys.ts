import type { Role } from '../../dataProvider/records.ts';

// Query keys and their params. This file has no React in it, so that the entry script can use it too.

export interface PageParams {
  pagination: { page: number; perPage: number };
  filter: Record<string, string>;
}

/** The key under which react-admin's `useGetList` keeps a page. */
export const pageKey = (resource: string, params: PageParams): unknown[] => [
  resource,
  'getList',
  { ...params, sort: { field: 'id', order: 'DESC' } },
];

export const allRowsKey = (resource: string, filter: object): unknown[] => [resource, 'getAll', filter];

export const statsKey = (role: Role, university = ''): unknown[] => ['stats', role, university];
