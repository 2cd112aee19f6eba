import type { Catalogue } from '../en.ts';

export const writes: Catalogue['writes'] = {};
