import type { Catalogue } from '../en.ts';

export const api: Catalogue['api'] = {};
