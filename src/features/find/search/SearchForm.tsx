import { memo, type ReactElement } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { MAX_QUERY_LENGTH } from '../../../text/terms.ts';
import { Input } from '../../../ui/controls.tsx';
import { Select } from '../../../ui/Select.tsx';
import type { Criteria } from './useCriteria.ts';
import './SearchForm.css';

interface SearchFormProps {
  criteria: Criteria;
  counts: ReadonlyMap<Declaration, number>;
  onChange: (changes: Partial<Criteria>) => void;
}

export function SearchForm({
  criteria: { q, list, from, to },
  counts,
  onChange,
}: SearchFormProps): ReactElement {
  const translate = useTranslate();
  return (
    <div className="SearchForm" role="search">
      <Input
        type="search"
        dir="auto"
        aria-label={translate('find.search.box')}
        placeholder={translate('find.search.placeholder')}
        autoFocus={q === ''}
        autoComplete="off"
        maxLength={MAX_QUERY_LENGTH}
        value={q}
        onChange={(event) => onChange({ q: event.target.value, lead: '' })}
      />
      <Narrowing list={list} from={from} to={to} counts={counts} onChange={onChange} />
    </div>
  );
}

type NarrowingProps = Omit<SearchFormProps, 'criteria'> & Pick<Criteria, 'list' | 'from' | 'to'>;

/** Apart, so that a key in the box does not redraw them. */
const Narrowing = memo(function Narrowing({
  list,
  from,
  to,
  counts,
  onChange,
}: NarrowingProps): ReactElement {
  const translate = useTranslate();
  const lists = resourcesOf(useAdmin().role).map((declaration) => ({
    name: declaration.name,
    label: translate.declared(declaration.label),
    count: counts.get(declaration) ?? 0,
  }));
  return (
    <>
      <Select
        aria-label={translate('find.search.list')}
        value={list}
        onChange={(event) => onChange({ list: event.target.value })}
      >
        <option value="">{translate('find.search.allLists')}</option>
        {lists.map(({ name, label, count }) => (
          <option key={name} value={name}>
            {count > 0 ? translate('find.search.listCount', { label, count }) : label}
          </option>
        ))}
      </Select>
      <label>
        {translate('find.search.from')}
        <Input
          type="date"
          max={to || '9999-12-31'}
          aria-label={translate('find.search.from')}
          value={from}
          onChange={(event) => onChange({ from: event.target.value })}
        />
      </label>
      <label>
        {translate('find.search.to')}
        <Input
          type="date"
          min={from}
          max="9999-12-31"
          aria-label={translate('find.search.to')}
          value={to}
          onChange={(event) => onChange({ to: event.target.value })}
        />
      </label>
    </>
  );
});
