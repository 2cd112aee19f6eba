import type { Catalogue } from '../en.ts';

export const journalMessages: Catalogue['api']['journal'] = {
  tooManyEntries: '%{limit} से ज़्यादा प्रविष्टियाँ मिलीं। खोज या फ़िल्टर को और सीमित करें।',
  absent: 'कोई जर्नल नहीं है।',
};
