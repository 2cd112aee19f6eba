import type { Catalogue } from '../en.ts';

export const resources: Catalogue['resources'] = {};
