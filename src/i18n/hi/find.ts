import type { Catalogue } from '../en.ts';

export const find: Catalogue['find'] = {};
