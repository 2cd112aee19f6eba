import FilterListIcon from '@mui/icons-material/FilterList';
import SearchIcon from '@mui/icons-material/Search';
import { Box, Button } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Input } from '../../ui/controls.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { MAX_SEARCH_LENGTH } from './params.ts';
import { useRowList, type RowList } from './RowListBase.tsx';
import { useFilterValue } from './useFilterValue.ts';

const FilterPanel = deferred(async () => (await import('./FilterPanel.tsx')).FilterPanel, {
  placeholder: <Box sx={{ height: 62 }} />,
});

export function FilterBar(): ReactElement {
  const { declaration, params, changeParams } = useRowList();
  return (
    <Controls
      declaration={declaration}
      activeFilters={declaration.filters.filter(({ source }) => source in params.filter).length}
      isFiltered={Object.keys(params.filter).length > 0}
      isNarrowed={params.only !== undefined}
      changeParams={changeParams}
    />
  );
}

interface ControlsProps extends Pick<RowList, 'declaration' | 'changeParams'> {
  activeFilters: number;
  isFiltered: boolean;
  isNarrowed: boolean;
}

/** Apart, so that turning a page does not redraw them. */
const Controls = memo(function Controls(props: ControlsProps): ReactElement | null {
  const { declaration, activeFilters, isFiltered, isNarrowed, changeParams } = props;
  const { filters, texts } = declaration;
  const [isOpen, setOpen] = useState(activeFilters > 0);
  // Clearing also drops text that is typed but not yet applied.
  const [timesCleared, setTimesCleared] = useState(0);
  if (!texts.search && filters.length === 0 && !isNarrowed) return null;

  function clear(): void {
    setTimesCleared(timesCleared + 1);
    changeParams({ filter: {}, only: undefined, page: 1 });
  }

  return (
    <Box sx={{ display: 'grid', gap: 1.5, px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
      <Box sx={wrappingRow}>
        {texts.search && <SearchBox key={timesCleared} placeholder={texts.search} />}
        {filters.length > 0 && (
          <Button startIcon={<FilterListIcon />} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide Filters' : 'Filters'}
          </Button>
        )}
        <Button disabled={!isFiltered && !isNarrowed} onClick={clear}>
          Clear Filters
        </Button>
        {activeFilters > 0 && !isOpen && <Badge tone="blue">{activeFilters} active</Badge>}
        {isNarrowed && <Badge tone="blue">Narrowed to one result</Badge>}
      </Box>
      {isOpen && <FilterPanel key={timesCleared} />}
    </Box>
  );
});

/** Holds its own text, so that typing draws nothing but this box. */
function SearchBox({ placeholder }: { placeholder: string }): ReactElement {
  const { declaration } = useRowList();
  const [text, setText] = useDebouncedText(...useFilterValue('search'), declaration.searchDelayMs);
  return (
    <Box sx={{ position: 'relative', flex: '1 1 260px', maxWidth: { sm: 420 } }}>
      <SearchIcon fontSize="small" sx={{ position: 'absolute', top: 9, left: 10, color: 'text.secondary' }} />
      <Input
        type="search"
        aria-label={placeholder}
        placeholder={placeholder}
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
        sx={{ width: '100%', pl: 4.5 }}
      />
    </Box>
  );
}
