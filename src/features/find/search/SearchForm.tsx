import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { Input, Select } from '../../../ui/controls.tsx';
import { ON_A_PHONE } from '../../../ui/styles.ts';
import { grouped } from '../../../ui/words.ts';
import { MAX_QUERY_LENGTH } from '../core/terms.ts';
import type { Criteria } from './useCriteria.ts';

const Frame = styled('div')(({ theme: { vars } }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  padding: '12px 14px',
  '&:not(:has(+ .empty))': { paddingBottom: 2 },
  '[type=search]': { flex: '1 1 260px' },
  select: { width: 200 },
  label: {
    display: 'flex',
    alignItems: 'center',
    gap: 6,
    color: vars.palette.text.secondary,
    fontSize: '0.8125rem',
    whiteSpace: 'nowrap',
  },
  [ON_A_PHONE]: {
    select: { width: '100%' },
    label: { flex: '1 1 0', minWidth: 0, flexDirection: 'column', alignItems: 'stretch', gap: 2 },
  },
}));

interface SearchFormProps {
  criteria: Criteria;
  countIn: (list: Declaration) => number;
  onChange: (changes: Partial<Criteria>) => void;
}

export function SearchForm({
  criteria: { q, list, from, to },
  countIn,
  onChange,
}: SearchFormProps): ReactElement {
  const lists = resourcesOf(useAdmin().role).map((declaration) => ({
    declaration,
    count: countIn(declaration),
  }));
  return (
    <Frame role="search">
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
    </Frame>
  );
}
