import { Box, Button } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { day } from '../../../dataProvider/values.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { resources } from '../../../resources/index.ts';
import { Input } from '../../../ui/controls.tsx';
import { Select } from '../../../ui/Select.tsx';
import { isBetween, type Entry } from '../core/entry.ts';
import { isAuthored } from '../core/listKinds.ts';

const TYPING_PAUSE_MS = 300;

const KINDS = ['posts', 'replies'] as const;

type Values = Record<'list' | 'kind' | 'from' | 'to', string>;

export interface StreamFilter {
  values: Values;
  isOn: boolean;
  admits: (entry: Entry) => boolean;
  change: (changes: Partial<Values>) => void;
}

function parse(query: string): Values {
  const asked = Object.fromEntries(new URLSearchParams(query));
  return {
    list: resources.filter(isAuthored).find(({ name }) => name === asked.list)?.name ?? '',
    kind: KINDS.find((kind) => kind === asked.kind) ?? '',
    from: day(asked.from) ?? '',
    to: day(asked.to) ?? '',
  };
}

/** It is in the address, so that Back from a record finds it as it was. */
export function useStreamFilter(): StreamFilter {
  const [params, setParams] = useSearchParams();
  const query = params.toString();
  const { values, admits } = useMemo(() => {
    const values = parse(query);
    const { list, kind, from, to } = values;
    const isInRange = isBetween(from, to);
    const admits = (entry: Entry): boolean =>
      (!list || entry.declaration.name === list) &&
      (!kind || (kind === 'replies') === Boolean(entry.reply)) &&
      isInRange(entry);
    return { values, admits };
  }, [query]);
  return {
    values,
    admits,
    isOn: Object.values(values).some(Boolean),
    change: (changes) =>
      setParams(
        Object.entries({ ...values, ...changes }).filter(([, value]) => value),
        { replace: true },
      ),
  };
}

const bar = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  px: 1.75,
  pt: 1.5,
  '& > :not(button)': { flex: { xs: '1 1 40%', sm: '0 1 auto' }, minWidth: 0 },
  label: {
    display: 'flex',
    flexDirection: { xs: 'column', sm: 'row' },
    alignItems: { sm: 'center' },
    columnGap: 0.75,
    color: 'text.secondary',
    fontSize: 'body2.fontSize',
    whiteSpace: 'nowrap',
  },
};

export function StreamFilters({ values, isOn, change }: StreamFilter): ReactElement {
  const translate = useTranslate();
  return (
    <Box role="group" aria-label={translate('list.filters')} sx={bar}>
      <Select
        aria-label={translate('find.search.list')}
        value={values.list}
        onChange={({ target }) => change({ list: target.value })}
      >
        <option value="">{translate('find.search.allLists')}</option>
        {resources.filter(isAuthored).map(({ name, label }) => (
          <option key={name} value={name}>
            {translate.declared(label)}
          </option>
        ))}
      </Select>
      <Select
        aria-label={translate('find.activity.kind')}
        value={values.kind}
        onChange={({ target }) => change({ kind: target.value })}
      >
        <option value="">{translate('find.activity.list')}</option>
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {translate(`find.activity.only.${kind}`)}
          </option>
        ))}
      </Select>
      <DayBox label={translate('fields.from')} value={values.from} onChange={(from) => change({ from })} />
      <DayBox label={translate('fields.to')} value={values.to} onChange={(to) => change({ to })} />
      {isOn && (
        <Button size="small" onClick={() => change(parse(''))}>
          {translate('list.clearFilters')}
        </Button>
      )}
    </Box>
  );
}

function DayBox(props: { label: string; value: string; onChange: (day: string) => void }): ReactElement {
  const [text, setText] = useDebouncedText(props.value, props.onChange, TYPING_PAUSE_MS);
  return (
    <label>
      {props.label}
      <Input type="date" max="9998-12-31" value={text} onChange={({ target }) => setText(target.value)} />
    </label>
  );
}
