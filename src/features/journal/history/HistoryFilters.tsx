import FilterListIcon from '@mui/icons-material/FilterList';
import { Button } from '@mui/material';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { ACTIONS, type Colleague } from '../../../dataProvider/journal/entries.ts';
import { namesOf } from '../../../dataProvider/journal/namesOf.ts';
import { day } from '../../../dataProvider/values.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { Input, Select } from '../../../ui/controls.tsx';
import { SearchBox } from '../../../views/list/SearchBox.tsx';
import { actionLabel } from '../entryWords.ts';
import type { HistoryFilter, HistoryList } from './useHistory.ts';
import './HistoryFilters.css';

const TYPING_PAUSE_MS = 300;
const NO_FILTER = { search: '', admin: '', resource: '', action: '', from: '', to: '' };

export function HistoryFilters({ list }: { list: HistoryList }): ReactElement {
  const { filter, setFilter } = list;
  const { role } = useAdmin();
  const { data: admins = [] } = useGetList<Colleague>('colleagues');
  const [isOpen, setOpen] = useState(false);
  // Clearing also drops text that is typed but not yet applied.
  const [timesCleared, setTimesCleared] = useState(0);
  const { search, job, ...chosen } = filter;
  const on = Object.values(chosen).filter(Boolean).length;
  const written = resourcesOf(role).filter(({ can }) => Object.values(can).includes(true));

  function choice(
    key: keyof HistoryFilter,
    label: string,
    options: [value: string, words: string][],
  ): ReactElement {
    const value = filter[key];
    return (
      <Select
        aria-label={label}
        className={value && 'on'}
        value={value}
        onChange={({ target }) => setFilter({ [key]: target.value })}
      >
        <option value="">{`All ${label.toLowerCase()}s`}</option>
        {[...new Map([...(value ? [[value, value] as const] : []), ...options])].map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </Select>
    );
  }

  return (
    <div className="HistoryFilters" key={timesCleared}>
      <SearchBox
        placeholder="Search by name or reason"
        value={search}
        onChange={(typed) => setFilter({ search: typed })}
        delayMs={TYPING_PAUSE_MS}
      />
      {job === '' && (
        <>
          <Button
            className="toggle"
            size="small"
            color="inherit"
            startIcon={<FilterListIcon />}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Hide Filters' : on > 0 ? `Filters (${on})` : 'Filters'}
          </Button>
          <div className="filters">
            {choice('admin', 'Admin', [...namesOf(admins)])}
            {choice(
              'resource',
              'List',
              written.map(({ name, label }) => [name, label]),
            )}
            {choice(
              'action',
              'Action',
              ACTIONS.map((action) => [action, actionLabel({ action, outcome: 'done' })]),
            )}
            <DayBox list={list} source="from" label="From" />
            <DayBox list={list} source="to" label="To" />
          </div>
        </>
      )}
      {(job === '' || on > 0) && (
        <Button
          size="small"
          disabled={on === 0 && search === ''}
          onClick={() => {
            setTimesCleared(timesCleared + 1);
            setFilter(NO_FILTER);
          }}
        >
          Clear Filters
        </Button>
      )}
    </div>
  );
}

/** While a day is half typed, the last whole one stays in force. */
function DayBox({
  list,
  source,
  label,
}: {
  list: HistoryList;
  source: 'from' | 'to';
  label: string;
}): ReactElement {
  const value = list.filter[source];
  const apply = (typed: string): unknown =>
    (day(typed) ?? '') === typed && list.setFilter({ [source]: typed });
  const [text, setText] = useDebouncedText(value, apply, TYPING_PAUSE_MS);
  return (
    <label>
      {label}
      <Input
        type="date"
        max="9998-12-30"
        className={value && 'on'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </label>
  );
}
