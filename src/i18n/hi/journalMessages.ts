import type { Catalogue } from '../en.ts';

export const journalMessages: Catalogue['api']['journal'] = {
  absent: 'कोई जर्नल नहीं है।',
};
