import FilterListIcon from '@mui/icons-material/FilterList';
import { Button } from '@mui/material';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { FilterChips } from './FilterChips.tsx';
import { useRowList, type RowList } from './rowList.ts';
import { SearchBox } from './SearchBox.tsx';
import { useFilterValue } from './useFilterValue.ts';

const FilterPanel = deferred(async () => (await import('./FilterPanel.tsx')).FilterPanel, {
  placeholder: <div className="panel" />,
});

/** Below this, open filters would push the rows off the screen. */
const ROOMY_WIDTH = 600;

/** Its parts are laid out by the `Toolbar` around it. Children stand after its buttons. */
export function FilterBar({ children }: { children?: ReactNode }): ReactElement {
  const { declaration, filters, params, scope, changeParams } = useRowList();
  return (
    <Controls
      declaration={declaration}
      hasFilters={filters.length > 0}
      isAnyOn={filters.some(({ source }) => source in params.filter)}
      isNarrowed={scope !== ''}
      changeParams={changeParams}
    >
      {children}
    </Controls>
  );
}

interface ControlsProps extends Pick<RowList, 'declaration' | 'changeParams'> {
  hasFilters: boolean;
  isAnyOn: boolean;
  /** By a filter, the search or anything else in the address. */
  isNarrowed: boolean;
  children: ReactNode;
}

/** Apart, so that turning a page does not redraw them. */
const Controls = memo(function Controls(props: ControlsProps): ReactElement | null {
  const translate = useTranslate();
  const { declaration, hasFilters, isAnyOn, isNarrowed, changeParams } = props;
  const { texts, searchDelayMs } = declaration;
  const [isOpen, setOpen] = useState(() => isAnyOn && window.innerWidth >= ROOMY_WIDTH);
  // Clearing also drops text that is typed but not yet applied.
  const [timesCleared, setTimesCleared] = useState(0);
  if (!texts.search && !hasFilters && !isNarrowed) return null;

  function clear(): void {
    setTimesCleared(timesCleared + 1);
    changeParams({ filter: {}, only: undefined, page: 1 });
  }

  return (
    <>
      {texts.search && (
        <ListSearch
          key={`search ${timesCleared}`}
          placeholder={translate.declared(texts.search)}
          delayMs={searchDelayMs}
        />
      )}
      {hasFilters && (
        <Button
          size="small"
          color="inherit"
          startIcon={<FilterListIcon />}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {translate(isOpen ? 'list.hideFilters' : 'list.filters')}
        </Button>
      )}
      <Button size="small" disabled={!isNarrowed} onClick={clear}>
        {translate('list.clearFilters')}
      </Button>
      {props.children}
      {isNarrowed && <FilterChips />}
      {isOpen && hasFilters && <FilterPanel key={timesCleared} />}
    </>
  );
});

function ListSearch(props: { placeholder: string; delayMs: number }): ReactElement {
  const [value, setValue] = useFilterValue('search');
  return <SearchBox {...props} value={value} onChange={setValue} />;
}
