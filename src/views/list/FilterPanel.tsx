import { Autocomplete, Box, createFilterOptions, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { accepts, type FilterField } from '../../fields/filters.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Input, Label, Select } from '../../ui/controls.tsx';
import { capitalise, shorten } from '../../ui/words.ts';
import { useRowList } from './RowListBase.tsx';
import { useFilterValue } from './useFilterValue.ts';

const OPTION_ROWS = 1000;
const LONG_LIST = 30;

interface Offered {
  bySource: Record<string, string[]>;
  /** There are more rows than the options were taken from. */
  isPartial: boolean;
}

function useOfferedOptions({ name, filters }: Declaration): Offered | undefined {
  const api = useApi();
  const selects = filters.filter((filter) => filter.kind === 'select');
  return useQuery({
    queryKey: [name, 'filterOptions'],
    async queryFn({ signal }): Promise<Offered> {
      const { data, total } = await api
        .getList(name, { pagination: { page: 1, perPage: OPTION_ROWS }, signal })
        .catch((error: unknown) => {
          if (!signal.aborted) console.error('Could not load the filter options.', error);
          throw error;
        });
      const distinct = (optionOf: (row: Row) => string): string[] =>
        [...new Set(data.map(optionOf))].filter(Boolean).sort(new Intl.Collator().compare);
      return {
        bySource: Object.fromEntries(selects.map(({ source, optionOf }) => [source, distinct(optionOf)])),
        isPartial: total > data.length,
      };
    },
    enabled: selects.length > 0,
    refetchOnWindowFocus: false,
  }).data;
}

export function FilterPanel(): ReactElement {
  const { declaration } = useRowList();
  const offered = useOfferedOptions(declaration);
  const id = useId();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(220px, 100%), 1fr))',
        gap: 1.5,
      }}
    >
      {declaration.filters.map((filter) => {
        const options = filter.kind === 'fixed' ? filter.options : (offered?.bySource[filter.source] ?? []);
        const isLong = filter.kind === 'select' && (offered?.isPartial || options.length > LONG_LIST);
        const Control = filter.kind === 'number' ? NumberFilter : isLong ? TypedFilter : SelectFilter;
        return (
          <div key={filter.source}>
            <Label htmlFor={id + filter.source}>{filter.label}</Label>
            <Control id={id + filter.source} filter={filter} options={options} />
          </div>
        );
      })}
    </Box>
  );
}

interface ControlProps {
  id: string;
  filter: FilterField;
  options: string[];
}

const including = (value: string, options: string[]): string[] =>
  value === '' || options.includes(value) ? options : [value, ...options];

function SelectFilter({ id, filter, options }: ControlProps): ReactElement {
  const [value, setValue] = useFilterValue(filter.source);
  return (
    <Select id={id} value={value} onChange={(event) => setValue(event.target.value)} sx={{ width: '100%' }}>
      <option value="">All {filter.label}</option>
      {including(value, options).map((option) => (
        <option key={option} value={option}>
          {filter.kind === 'fixed' ? capitalise(option) : shorten(option)}
        </option>
      ))}
    </Select>
  );
}

const matchOptions = createFilterOptions<string>({ limit: 200 });

/** Takes any value, because the wanted one may not be among the options. */
function TypedFilter({ id, filter, options }: ControlProps): ReactElement {
  const [value, setValue] = useFilterValue(filter.source);
  const all = `All ${filter.label}`;
  const choose = (chosen: string | null): void => setValue(chosen === all ? '' : (chosen ?? ''));
  return (
    <Autocomplete
      id={id}
      freeSolo
      forcePopupIcon
      openOnFocus={false}
      size="small"
      options={[all, ...including(value, options)]}
      filterOptions={matchOptions}
      value={value || null}
      onChange={(_event, chosen) => choose(chosen)}
      renderInput={(props) => (
        <TextField {...props} placeholder={all} onBlur={(event) => choose(event.target.value)} />
      )}
      sx={{
        '.MuiInputBase-root': { height: 38, fontSize: '0.875rem' },
        'input::placeholder': { opacity: 1 },
      }}
    />
  );
}

function NumberFilter({ id, filter }: ControlProps): ReactElement {
  const { declaration } = useRowList();
  const [text, setText] = useDebouncedText(...useFilterValue(filter.source), declaration.searchDelayMs);
  return (
    <Input
      id={id}
      type="number"
      min={0}
      step="any"
      placeholder="No limit"
      aria-invalid={!accepts(filter, text)}
      value={text}
      onChange={(event) => setText(event.target.value)}
      sx={{ width: '100%' }}
    />
  );
}
