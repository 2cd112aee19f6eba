import type { Catalogue } from '../en.ts';

export const flags: Catalogue['flags'] = {
  title: 'चिह्नित',
  watch: 'निगरानी',
  list: { title: 'निगरानी सूची' },
};
