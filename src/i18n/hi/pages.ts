import type { Catalogue } from '../en.ts';

export const pages: Catalogue['pages'] = {};
