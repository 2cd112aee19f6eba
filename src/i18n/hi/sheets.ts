import type { Catalogue } from '../en.ts';

export const sheets: Catalogue['sheets'] = {};
