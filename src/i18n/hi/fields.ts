import type { Catalogue } from '../en.ts';

export const fields: Catalogue['fields'] = {};
