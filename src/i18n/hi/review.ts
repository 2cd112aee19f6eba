import type { Catalogue } from '../en.ts';

export const review: Catalogue['review'] = {};
