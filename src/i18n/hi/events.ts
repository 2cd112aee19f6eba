import type { Catalogue } from '../en.ts';

export const events: Catalogue['events'] = {
  overlaps: 'इसी समय %{title} (%{when}) भी है, जो %{status} है।',
  mayOverlap: 'इसी समय %{title} (%{when}) भी हो सकता है, जो %{status} है। लिखे समय से यह पक्का नहीं होता।',
  more: 'और %{count} अन्य।',
  noOverlap: 'सूची में इस समय कोई और कार्यक्रम नहीं है।',
  checking: 'इसी समय के कार्यक्रम खोजे जा रहे हैं…',
  others: 'समय मिलाने के लिए बाकी कार्यक्रम',
};
