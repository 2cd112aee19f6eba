import type { Catalogue } from '../en.ts';

export const jobs: Catalogue['jobs'] = {};
