import { Autocomplete, Box, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { accepts, optionName, type FilterField } from '../../fields/filters.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Input, Label } from '../../ui/controls.tsx';
import { Select } from '../../ui/Select.tsx';
import { foldText } from '../../text/foldText.ts';
import { useRowList } from './rowList.ts';
import { useFilterValue } from './useFilterValue.ts';

const OPTION_ROWS = 1000;
const LONG_LIST = 30;
const MOST_SUGGESTED = 200;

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
  const translate = useTranslate();
  const { declaration, filters } = useRowList();
  const offered = useOfferedOptions(declaration);
  const id = useId();
  return (
    <Box
      className="panel"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(150px, 100%), 1fr))',
        gap: 1,
        label: { mb: 0.25, fontSize: 'caption.fontSize', color: 'text.secondary' },
        '& > div > :is(input, select), .MuiInputBase-root': { width: '100%', height: 32 },
      }}
    >
      {filters.map((filter) => {
        const options = filter.kind === 'fixed' ? filter.options : (offered?.bySource[filter.source] ?? []);
        const isLong = filter.kind === 'select' && (offered?.isPartial || options.length > LONG_LIST);
        const isBound = filter.kind === 'number' || filter.kind === 'day';
        const Control = isBound ? BoundFilter : isLong ? TypedFilter : SelectFilter;
        return (
          <div key={filter.source}>
            <Label htmlFor={id + filter.source}>{translate.declared(filter.label)}</Label>
            <Control
              id={id + filter.source}
              filter={filter}
              options={options}
              delayMs={declaration.searchDelayMs}
            />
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
  delayMs: number;
}

const including = (value: string, options: string[]): string[] =>
  value === '' || options.includes(value) ? options : [value, ...options];

function SelectFilter({ id, filter, options }: ControlProps): ReactElement {
  const translate = useTranslate();
  const [value, setValue] = useFilterValue(filter.source);
  return (
    <Select id={id} value={value} onChange={(event) => setValue(event.target.value)}>
      <option value="">
        {filter.anyLabel
          ? translate.declared(filter.anyLabel)
          : translate('list.allOf', { label: translate.declared(filter.label) })}
      </option>
      {including(value, options).map((option) => (
        <option key={option} value={option}>
          {optionName(filter, option)}
        </option>
      ))}
    </Select>
  );
}

function matchOptions(options: string[], { inputValue }: { inputValue: string }): string[] {
  const typed = foldText(inputValue.trim());
  return options.filter((option) => foldText(option).includes(typed)).slice(0, MOST_SUGGESTED);
}

/** Takes any value, because the wanted one may not be among the options. */
function TypedFilter({ id, filter, options }: ControlProps): ReactElement {
  const translate = useTranslate();
  const [value, setValue] = useFilterValue(filter.source);
  const all = translate('list.allOf', { label: translate.declared(filter.label) });
  const choose = (chosen: string | null): void => setValue(chosen?.trim() === all ? '' : (chosen ?? ''));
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
        '.MuiInputBase-root': { py: '0 !important' },
        'input::placeholder': { opacity: 1 },
      }}
    />
  );
}

/** A number or a day. While it is half typed, the last whole value stays in force. */
function BoundFilter({ id, filter, delayMs }: ControlProps): ReactElement {
  const translate = useTranslate();
  const [value, setValue] = useFilterValue(filter.source);
  const isValid = (typed: string): boolean => typed === '' || accepts(filter, typed);
  const [text, setText, applyNow] = useDebouncedText(
    value,
    (typed) => isValid(typed) && setValue(typed),
    delayMs,
  );
  return (
    <Input
      id={id}
      {...(filter.kind === 'day'
        ? { type: 'date', max: '9998-12-31' }
        : { type: 'number', min: 0, step: 'any', placeholder: translate('list.noLimit') })}
      aria-invalid={!isValid(text)}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onBlur={applyNow}
    />
  );
}
