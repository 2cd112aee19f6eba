import type { ReactElement } from 'react';
import { text } from '../../dataProvider/values.ts';
import type { FilterField } from '../../fields/filters.ts';
import { formatDay } from '../../ui/dates.ts';
import { toneStyle } from '../../ui/tone.ts';
import { grouped } from '../../i18n/index.ts';
import { capitalise, shorten } from '../../ui/words.ts';
import { useRowList } from './RowListBase.tsx';

const WORDS: Record<FilterField['kind'], (value: string) => string> = {
  fixed: capitalise,
  select: shorten,
  number: (value) => grouped(Number(value)),
  day: formatDay,
};

/** One for each filter that is on. A click turns it off. */
export function FilterChips(): ReactElement | null {
  const { declaration, params, changeParams } = useRowList();
  const { filter, only } = params;
  const chip = (words: string, remove: () => void): ReactElement => (
    <button
      key={words}
      type="button"
      style={toneStyle('blue')}
      title={words}
      aria-label={`${words}, remove`}
      onClick={remove}
    >
      <span>{words}</span>
    </button>
  );
  const chips = Object.entries(filter).flatMap(([source, value]) => {
    if (source === 'search') return [];
    const { label = source, kind = 'select' } =
      declaration.filters.find((declared) => declared.source === source) ?? {};
    const words = [value].flat().map((item) => WORDS[kind](text(item) || JSON.stringify(item)));
    return chip(`${label}: ${words.join(', ')}`, () =>
      changeParams({ filter: { ...filter, [source]: '' }, page: 1 }),
    );
  });
  if (only) chips.push(chip('Narrowed to one result', () => changeParams({ only: undefined })));
  return chips.length === 0 ? null : <div className="chips">{chips}</div>;
}
