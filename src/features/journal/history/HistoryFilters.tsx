import FilterListIcon from '@mui/icons-material/FilterList';
import { Button } from '@mui/material';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { ACTIONS, namesOf, type Colleague } from '../../../dataProvider/journal/entries.ts';
import { day } from '../../../dataProvider/values.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { Input } from '../../../ui/controls.tsx';
import { Select } from '../../../ui/Select.tsx';
import { SearchBox } from '../../../views/list/SearchBox.tsx';
import { actionLabel, listLabel } from '../../../timeline/entryWords.ts';
import { useHistoryFilter } from './useHistory.ts';
import './HistoryFilters.css';

const TYPING_PAUSE_MS = 300;
const NO_FILTER = { search: '', admin: '', resource: '', action: '', from: '', to: '' };

export function HistoryFilters(): ReactElement {
  const translate = useTranslate();
  const [filter, setFilter] = useHistoryFilter();
  const { role } = useAdmin();
  const { data: admins = [] } = useGetList<Colleague>('colleagues', { filter: { withGone: true } });
  const [isOpen, setOpen] = useState(false);
  // Clearing also drops text that is typed but not yet applied.
  const [timesCleared, setTimesCleared] = useState(0);
  const { search, job, ...chosen } = filter;
  const on = Object.values(chosen).filter(Boolean).length;
  const written = resourcesOf(role).filter(({ can }) => Object.values(can).includes(true));

  function choice(
    key: 'admin' | 'resource' | 'action',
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
        <option value="">{translate(`journal.filters.${key}`)}</option>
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
        placeholder={translate('journal.filters.search')}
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
            {isOpen
              ? translate('journal.filters.hide')
              : translate(on > 0 ? 'journal.filters.showCount' : 'journal.filters.show', { count: on })}
          </Button>
          <div className="filters">
            {choice('admin', translate('journal.facts.admin'), [...namesOf(admins)])}
            {choice(
              'resource',
              translate('journal.facts.list'),
              [
                ...written.map(({ name }) => name),
                ...(role === 'collegeAdmin' ? ['warnings', 'watchlist', 'flags', 'rosters'] : []),
                'ready-reasons',
              ].map((name) => [name, listLabel(name)]),
            )}
            {choice(
              'action',
              translate('journal.facts.action'),
              ACTIONS.map((action) => [action, actionLabel({ action, outcome: 'done' })]),
            )}
            <DayBox source="from" />
            <DayBox source="to" />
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
          {translate('journal.filters.clear')}
        </Button>
      )}
    </div>
  );
}

/** While a day is half typed, the last whole one stays in force. */
function DayBox({ source }: { source: 'from' | 'to' }): ReactElement {
  const translate = useTranslate();
  const [filter, setFilter] = useHistoryFilter();
  const value = filter[source];
  const apply = (typed: string): unknown => (day(typed) ?? '') === typed && setFilter({ [source]: typed });
  const [text, setText] = useDebouncedText(value, apply, TYPING_PAUSE_MS);
  return (
    <label>
      {translate(`journal.filters.${source}`)}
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
