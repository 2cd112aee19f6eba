import type { KeyboardEvent, ReactElement } from 'react';
import type { FilterField } from '../../fields/filters.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { grouped } from '../../i18n/index.ts';
import { capitalise } from '../../ui/words.ts';
import { useFilterValue } from './useFilterValue.ts';
import { useTabCounts } from './useTabCounts.ts';
import './Tabs.css';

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
    <div className="Tabs" role="tablist" aria-label="Show" onKeyDown={moveFocus}>
      <TabButtons filter={filter} />
    </div>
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
