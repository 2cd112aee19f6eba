import { ButtonBase } from '@mui/material';
import type { ReactElement } from 'react';
import { text } from '../../dataProvider/values.ts';
import { optionName, type FilterField } from '../../fields/filters.ts';
import { formatDay } from '../../ui/dates.ts';
import { toneStyle } from '../../ui/tone.ts';
import { grouped, useTranslate } from '../../i18n/index.ts';
import { shorten } from '../../ui/words.ts';
import { useRowList } from './rowList.ts';

function wordsFor(filter: FilterField | undefined, value: string): string {
  if (filter?.kind === 'number') return grouped(Number(value));
  if (filter?.kind === 'day') return formatDay(value);
  return filter ? optionName(filter, value) : shorten(value);
}

/** One for each filter that is on. A click turns it off. */
export function FilterChips(): ReactElement | null {
  const translate = useTranslate();
  const { declaration, params, changeParams } = useRowList();
  const { filter, only } = params;
  const chip = (words: string, remove: () => void): ReactElement => (
    <ButtonBase
      key={words}
      style={toneStyle('blue')}
      title={words}
      aria-label={translate('list.removeFilter', { filter: words })}
      onClick={remove}
    >
      <span>{words}</span>
    </ButtonBase>
  );
  const chips = Object.entries(filter).flatMap(([source, value]) => {
    if (source === 'search') return [];
    const declared = declaration.filters.find((one) => one.source === source);
    const label = declared ? translate.declared(declared.label) : source;
    const words = [value].flat().map((item) => wordsFor(declared, text(item) || JSON.stringify(item)));
    return chip(translate('list.labelled', { label, value: words.join(', ') }), () =>
      changeParams({ filter: { ...filter, [source]: '' }, page: 1 }),
    );
  });
  if (only) chips.push(chip(translate('list.narrowed'), () => changeParams({ only: undefined })));
  return chips.length === 0 ? null : <div className="chips">{chips}</div>;
}
