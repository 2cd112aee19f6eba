import { memo, type ReactElement } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { Input, Select } from '../../../ui/controls.tsx';
import { grouped } from '../../../i18n/index.ts';
import { countOf, NO_MATCHES, type Matches } from '../core/matches.ts';
import { MAX_QUERY_LENGTH } from '../core/terms.ts';
import type { Criteria } from './useCriteria.ts';
import './SearchForm.css';

interface SearchFormProps {
  criteria: Criteria;
  found: ReadonlyMap<Declaration, Matches>;
  onChange: (changes: Partial<Criteria>) => void;
}

export function SearchForm({
  criteria: { q, list, from, to },
  found,
  onChange,
}: SearchFormProps): ReactElement {
  return (
    <div className="SearchForm" role="search">
      <Input
        type="search"
        dir="auto"
        aria-label="Search every list"
        placeholder="Words, “a phrase”, a phone number or an email"
        autoFocus={q === ''}
        autoComplete="off"
        maxLength={MAX_QUERY_LENGTH}
        value={q}
        onChange={(event) => onChange({ q: event.target.value, lead: '' })}
      />
      <Narrowing list={list} from={from} to={to} found={found} onChange={onChange} />
    </div>
  );
}

type NarrowingProps = Omit<SearchFormProps, 'criteria'> & Pick<Criteria, 'list' | 'from' | 'to'>;

/** Apart, so that a key in the box does not redraw them. */
const Narrowing = memo(function Narrowing({ list, from, to, found, onChange }: NarrowingProps): ReactElement {
  const lists = resourcesOf(useAdmin().role).map((declaration) => ({
    declaration,
    count: countOf(found.get(declaration) ?? NO_MATCHES),
  }));
  return (
    <>
      <Select aria-label="List" value={list} onChange={(event) => onChange({ list: event.target.value })}>
        <option value="">All lists</option>
        {lists.map(({ declaration: { name, label }, count }) => (
          <option key={name} value={name}>
            {count > 0 ? `${label} (${grouped(count)})` : label}
          </option>
        ))}
      </Select>
      <label>
        From
        <Input
          type="date"
          max={to || '9999-12-31'}
          value={from}
          onChange={(event) => onChange({ from: event.target.value })}
        />
      </label>
      <label>
        To
        <Input
          type="date"
          min={from}
          max="9999-12-31"
          value={to}
          onChange={(event) => onChange({ to: event.target.value })}
        />
      </label>
    </>
  );
});
