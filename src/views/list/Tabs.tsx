import { styled } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import type { FilterField } from '../../fields/filters.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { capitalise, grouped } from '../../ui/words.ts';
import { useFilterValue } from './useFilterValue.ts';
import { useTabCounts } from './useTabCounts.ts';

const TabList = styled('div')(
  ({
    theme: {
      vars: { palette },
      breakpoints,
    },
  }) => ({
    display: 'flex',
    gap: 2,
    button: {
      minHeight: 32,
      padding: '0 10px',
      border: '1px solid transparent',
      borderRadius: 8,
      background: 'none',
      color: palette.text.secondary,
      font: 'inherit',
      fontSize: '0.8125rem',
      fontWeight: 600,
      whiteSpace: 'nowrap',
      cursor: 'pointer',
      outlineOffset: -2,
      '&:hover': { color: palette.text.primary },
    },
    '[aria-selected=true]': {
      borderColor: palette.divider,
      backgroundColor: palette.background.paper,
      color: palette.text.primary,
    },
    // Has its width before it has its count, so that most tabs do not move.
    span: {
      display: 'inline-block',
      minWidth: '2ch',
      marginLeft: 2,
      color: palette.text.secondary,
      fontWeight: 400,
      textAlign: 'left',
    },
    [breakpoints.down('sm')]: {
      order: 1,
      flexBasis: '100%',
      overflowX: 'auto',
      gap: 0,
      button: { flex: 'auto', padding: '4px', lineHeight: '16px' },
      // Four labels with their counts beside them are wider than a phone.
      span: { display: 'block', height: 16, margin: 0, fontSize: '0.75rem', textAlign: 'center' },
    },
  }),
);

function moveFocus({ key, target }: KeyboardEvent): void {
  const {
    nextElementSibling: next,
    previousElementSibling: previous,
    parentElement: list,
  } = target as Element;
  const [first, last] = [list?.firstElementChild, list?.lastElementChild];
  const to = { ArrowRight: next ?? first, ArrowLeft: previous ?? last, Home: first, End: last }[key];
  if (to instanceof HTMLElement) to.focus();
}

interface TabsProps {
  filter: FilterField & { kind: 'fixed' };
}

export const tabsFilterOf = ({ filters }: Declaration): TabsProps['filter'] | undefined =>
  filters.find((filter) => filter.kind === 'fixed');

/** A filter with a few fixed values, such as the status, as tabs with counts. */
export function Tabs({ filter }: TabsProps): ReactElement {
  return (
    <TabList role="tablist" aria-label="Show" onKeyDown={moveFocus}>
      <TabButtons filter={filter} />
    </TabList>
  );
}

function TabButtons({ filter }: TabsProps): ReactElement[] {
  const [chosen, choose] = useFilterValue(filter.source);
  const values = ['', ...filter.options];
  const counts = useTabCounts(filter.source, values, chosen);
  return values.map((value, index) => (
    <button
      key={value}
      type="button"
      role="tab"
      aria-selected={value === chosen}
      tabIndex={value === chosen ? 0 : -1}
      onClick={() => choose(value)}
    >
      {capitalise(value) || 'All'} <span>{counts[index] === undefined ? '' : grouped(counts[index])}</span>
    </button>
  ));
}
