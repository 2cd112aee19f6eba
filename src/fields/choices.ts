import { sameValueKey } from './duplicates.ts';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, type Choice } from './input.ts';

function choiceField<Item>(
  source: string,
  label: string,
  choices: Choice[],
  { idOf, valueOf }: { idOf: (item: Item) => string; valueOf: (id: string) => unknown },
  { width = 2, ...options }: FieldOptions,
): Field<Item> {
  // A file may have either the value or the words that are shown for it.
  const named = (text: string): Choice | undefined =>
    choices.find(({ id }) => id === text) ??
    choices.find(({ id, name }) => [id, name].map(sameValueKey).includes(sameValueKey(text)));
  const names = choices.map(({ name }) => name).join(', ');
  return {
    source,
    label,
    width,
    kind: 'choice',
    text: (item) => choices.find(({ id }) => id === idOf(item))?.name ?? idOf(item),
    input: inputOf(
      label,
      {
        control: { kind: 'choice', choices },
        check: (text) => (named(text) ? undefined : `${label} must be one of: ${names}`),
        format: idOf,
        parse: (text) => valueOf(named(text)?.id ?? text),
      },
      options,
    ),
  };
}

/** One of a few values, each given as its text or as react-admin's `{ id, name }`. */
export const choice = <Source extends string>(
  source: Source,
  label: string,
  choices: (string | Choice)[],
  options: FieldOptions = {},
): Field<Record<Source, string>> =>
  choiceField<Record<Source, string>>(
    source,
    label,
    choices.map((given) => (typeof given === 'string' ? { id: given, name: given } : given)),
    { idOf: (item) => item[source] ?? '', valueOf: String },
    options,
  );

const YES_OR_NO = [
  { id: 'true', name: 'Yes' },
  { id: 'false', name: 'No' },
];

export const yesNo = <Source extends string>(
  source: Source,
  label: string,
  options?: FieldOptions,
): Field<Record<Source, boolean | null>> =>
  choiceField<Record<Source, boolean | null>>(
    source,
    label,
    YES_OR_NO,
    { idOf: (item) => String(item[source] ?? ''), valueOf: (id) => id === 'true' },
    { width: '104px', ...options },
  );
