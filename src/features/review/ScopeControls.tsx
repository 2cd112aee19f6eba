import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useSelectsAmongShortcuts } from '../../hooks/useShortcuts.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Select } from '../../ui/Select.tsx';
import { ON_A_PHONE, wrappingRow } from '../../ui/styles.ts';
import { shorten } from '../../ui/words.ts';
import { PENDING } from './item.ts';
import { KEYS } from './keys.ts';
import { hasDepartments, ORDERS, ownDateOf, type Scope } from './scope.ts';

/** A few rows give the common departments, and more are read once the admin reaches for the list. */
const SAMPLE = { atFirst: 100, onRequest: 1000 };

const bar = {
  ...wrappingRow,
  mb: 1.5,
  '.MuiInputBase-root': { height: 34, maxWidth: 220, [ON_A_PHONE]: { flex: '1 1 40%', maxWidth: 'none' } },
};
const kindButtons = {
  mr: 'auto',
  bgcolor: 'background.paper',
  button: { height: 34, px: 1.5, color: 'text.secondary' },
  '&& .Mui-selected': { color: 'tone.blue.ink', bgcolor: 'tone.blue.fill' },
  [ON_A_PHONE]: { width: '100%', button: { flex: 'auto', px: 0.5 } },
};

function useSample(kinds: Declaration[], perPage: number): Row[] | undefined {
  const api = useApi();
  return useQuery({
    queryKey: ['reviewSample', kinds.map(({ name }) => name), perPage],
    async queryFn({ signal }) {
      const params = { pagination: { page: 1, perPage }, filter: PENDING, signal };
      const pages = await Promise.all(kinds.map(({ name }) => api.getList(name, params)));
      return pages.flatMap(({ data }): Row[] => data);
    },
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  }).data;
}

export function ScopeControls({ allKinds, scope }: { allKinds: Declaration[]; scope: Scope }): ReactElement {
  const translate = useTranslate();
  const { kinds, order = '', department = '' } = scope;
  const [search, setSearch] = useSearchParams();
  const state: unknown = useLocation().state;
  const [sampleSize, setSampleSize] = useState(SAMPLE.atFirst);
  const sample = useSample(kinds, sampleSize);
  const departments = new Set([department, ...(sample ?? []).map((row) => text(row.department))]);
  const hasDates = !sample?.length || sample.some(({ createdAt }) => createdAt);
  const orders = ORDERS.filter(
    (one) => one === order || (one === 'soonest' ? kinds.every(ownDateOf) : hasDates),
  );

  function set(name: string, value: string): void {
    const next = Object.entries({ ...Object.fromEntries(search), [name]: value }).filter(([, kept]) => kept);
    // Chosen rows belong to their kind.
    setSearch(next, { state: name === 'kind' ? undefined : state });
  }
  const choose = (name: string) => (event: ChangeEvent<HTMLSelectElement>) => set(name, event.target.value);
  const keyProps = useSelectsAmongShortcuts(KEYS.map(({ key }) => key));
  const readMore = (): void => setSampleSize(SAMPLE.onRequest);

  return (
    <Box sx={bar} {...keyProps}>
      {allKinds.length > 1 && (
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label={translate('review.kind')}
          value={kinds.length === 1 ? kinds[0]?.name : ''}
          onChange={(_event, name: string | null) => name !== null && set('kind', name)}
          sx={kindButtons}
        >
          <ToggleButton value="">{translate('review.all')}</ToggleButton>
          {allKinds.map(({ name, label }) => (
            <ToggleButton key={name} value={name}>
              {translate.declared(label)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
      {orders.length > 0 && (
        <Select aria-label={translate('review.order.label')} value={order} onChange={choose('order')}>
          <option value="">{translate('review.order.listed')}</option>
          {orders.map((value) => (
            <option key={value} value={value}>
              {translate(`review.order.${value}`)}
            </option>
          ))}
        </Select>
      )}
      {kinds.every(hasDepartments) && (
        <Select
          aria-label={translate('review.department')}
          value={department}
          onChange={choose('department')}
          onFocus={readMore}
          onPointerEnter={readMore}
        >
          <option value="">{translate('review.allDepartments')}</option>
          {[...departments]
            .filter(Boolean)
            .sort(new Intl.Collator().compare)
            .map((name) => (
              <option key={name} value={name}>
                {shorten(name)}
              </option>
            ))}
        </Select>
      )}
    </Box>
  );
}
