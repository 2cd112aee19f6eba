import type { Catalogue } from '../en.ts';

export const list: Catalogue['list'] = {};
