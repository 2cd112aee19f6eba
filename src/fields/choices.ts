import { messageKey, translate } from '../i18n/index.ts';
import { inEnglish } from '../i18n/inEnglish.ts';
import { sameValueKey } from './duplicates.ts';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, refusal, type Choice } from './input.ts';

function choiceField<Item>(
  source: string,
  label: string,
  choices: Choice[],
  { idOf, valueOf }: { idOf: (item: Item) => string; valueOf: (id: string) => unknown },
  { width = 2, ...options }: FieldOptions,
): Field<Item> {
  // A file may have the value, or its words in English or in the admin's language.
  const named = (text: string): Choice | undefined =>
    choices.find(({ id }) => id === text) ??
    choices.find(({ id, name }) =>
      [id, inEnglish(name), translate.declared(name)].map(sameValueKey).includes(sameValueKey(text)),
    );
  const names = (): string => choices.map(({ name }) => translate.declared(name)).join(', ');
  function nameIn(language: (words: string) => string, item: Item): string {
    const chosen = choices.find(({ id }) => id === idOf(item));
    return chosen ? language(chosen.name) : idOf(item);
  }
  return {
    source,
    label,
    width,
    kind: 'choice',
    text: (item) => nameIn(translate.declared, item),
    sheetCell: (item) => nameIn(inEnglish, item),
    input: inputOf(
      label,
      {
        control: { kind: 'choice', choices },
        check: (text) => (named(text) ? undefined : refusal('fields.notAChoice', label, { names: names() })),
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
  { id: 'true', name: messageKey('common.yes') },
  { id: 'false', name: messageKey('common.no') },
];

export const yesNo = <Source extends string>(
  source: Source,
  label: string,
  options?: FieldOptions,
): Field<Record<Source, boolean | null>> => ({
  ...choiceField<Record<Source, boolean | null>>(
    source,
    label,
    YES_OR_NO,
    { idOf: (item) => String(item[source] ?? ''), valueOf: (id) => id === 'true' },
    { width: '104px', ...options },
  ),
  onPhone: 'never',
});
