import { keepPreviousData } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import type { Case } from '../../dataProvider/journal/caseFile.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Label } from '../../ui/controls.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { shorten } from '../../ui/words.ts';
import { SearchBox } from '../../views/list/SearchBox.tsx';
import { titleOf } from './caseWords.ts';

const MOST_OFFERED = 30;
const TYPING_PAUSE_MS = 300;

interface OpenCaseSelectProps {
  /** The words for choosing none. */
  none: string;
  /** The id of a case to leave out. */
  except?: string | undefined;
  value: Case | undefined;
  onChange: (chosen: Case | undefined) => void;
}

/** The latest open cases, with a search once there are more than it offers. */
export function OpenCaseSelect({ none, except, value, onChange }: OpenCaseSelectProps): ReactElement {
  const translate = useTranslate();
  const id = useId();
  const [search, setSearch] = useState('');
  const {
    data = [],
    total = 0,
    error,
    refetch,
    isPlaceholderData,
  } = useGetList<Case>(
    'cases',
    {
      filter: { state: 'open', ...(search && { search }) },
      sort: { field: 'changedAt', order: 'DESC' },
      pagination: { page: 1, perPage: MOST_OFFERED },
    },
    { placeholderData: keepPreviousData },
  );
  const isListed = !value || data.some((other) => other.id === value.id);
  const offered = (isListed ? data : [value, ...data]).filter((other) => other.id !== except);
  return (
    <>
      {(total > MOST_OFFERED || search !== '' || isPlaceholderData) && (
        <SearchBox
          placeholder={translate('cases.list.search')}
          value={search}
          onChange={setSearch}
          delayMs={TYPING_PAUSE_MS}
        />
      )}
      <div>
        <Label htmlFor={id}>{translate('cases.start.into')}</Label>
        <Select
          id={id}
          sx={{ width: '100%' }}
          value={value?.id ?? ''}
          onChange={({ target }) => onChange(offered.find((other) => other.id === target.value))}
        >
          <option value="">{none}</option>
          {offered.map((other) => (
            <option key={other.id} value={other.id}>
              {translate('cases.named', { reference: other.reference, title: shorten(titleOf(other), 60) })}
            </option>
          ))}
        </Select>
      </div>
      {error && <LoadError what={translate('cases.start.theCases')} error={error} onRetry={refetch} />}
    </>
  );
}
