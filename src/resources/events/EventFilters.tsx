import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { ON_A_PHONE } from '../../ui/styles.ts';
import { FilterBar } from '../../views/list/FilterBar.tsx';
import { useRowList } from '../../views/list/rowList.ts';

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function EventFilters(): ReactElement {
  return (
    <FilterBar>
      <SoonestFirst />
    </FilterBar>
  );
}

/** What is over is not soon, so it also sets a first day, unless the admin has chosen a range. */
function SoonestFirst(): ReactElement {
  const translate = useTranslate();
  const { params, changeParams } = useRowList();
  const { sort, filter } = params;
  const isOn = sort?.field === 'date' && sort.order === 'ASC';
  const first = isOn
    ? filter.date_gte !== today() && filter.date_gte
    : (filter.date_gte ?? (!filter.date_lte && today()));
  return (
    <Button
      size="small"
      color={isOn ? 'primary' : 'inherit'}
      aria-pressed={isOn}
      // A phone's toolbar is full, so there it shows with the filters.
      sx={{ [ON_A_PHONE]: { '&:not(:has(~ .panel))': { display: 'none' } } }}
      onClick={() =>
        changeParams({
          sort: isOn ? undefined : { field: 'date', order: 'ASC' },
          filter: { ...filter, date_gte: first || '' },
          page: 1,
        })
      }
    >
      {translate('resources.events.soonest')}
    </Button>
  );
}
