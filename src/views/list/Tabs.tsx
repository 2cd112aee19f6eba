import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import type { FilterField } from '../../fields/filters.ts';
import { deferred } from '../../ui/deferred.tsx';
import { ON_A_PHONE } from '../../ui/styles.ts';

const FilterTabs = deferred(async () => (await import('./FilterTabs.tsx')).FilterTabs, { placeholder: null });

const Room = styled('div')({
  minWidth: 0,
  minHeight: 32,
  [ON_A_PHONE]: { order: 1, flexBasis: '100%', minHeight: 42 },
});

/** Holds the place of a list's tabs. They come with their counts, after the first rows, which so do not wait for their code. */
export function Tabs({ filter }: { filter: FilterField & { kind: 'fixed' } }): ReactElement {
  return (
    <Room>
      <FilterTabs filter={filter} />
    </Room>
  );
}
