import { grouped, type MessageKey } from '../i18n/index.ts';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, refusal } from './input.ts';

type Numbered<Source extends string> = Record<Source, number | null>;

interface NumberOptions extends FieldOptions {
  /** 0 by default. */
  min?: number;
  max?: number;
}

interface NumberKind {
  pattern: RegExp;
  /** The message for text that does not match. */
  mismatch: MessageKey;
  words: (value: number) => string;
}

function numberField<Source extends string>(
  source: Source,
  label: string,
  { pattern, mismatch, words }: NumberKind,
  { width, min = 0, max = Number.MAX_SAFE_INTEGER, ...options }: NumberOptions,
): Field<Numbered<Source>> {
  const parse = (text: string): number => Number(text.replace(/[₹,\s]/g, ''));
  function check(text: string): string | undefined {
    if (!pattern.test(text)) return refusal(mismatch, label);
    if (parse(text) < min) return refusal('fields.tooSmall', label, { min: words(min) });
    return parse(text) > max ? refusal('fields.tooLarge', label, { max: words(max) }) : undefined;
  }
  const format = (item: Numbered<Source>): string => String(item[source] ?? '');
  return {
    source,
    label,
    width,
    kind: 'number',
    text: ({ [source]: value }) => (value == null ? '' : words(value)),
    sortValue: (item) => item[source],
    sheetCell: (item) => item[source],
    input: inputOf(label, { control: { kind: 'number' }, check, format, parse }, options),
  };
}

// A comma is taken only where it groups digits, so that 1,5 is refused and not read as 15.
const WHOLE = String.raw`-?(\d+|\d{1,3}(,\d{2,3})*,\d{3})`;
const COUNT: NumberKind = { pattern: RegExp(`^${WHOLE}$`), mismatch: 'fields.notWhole', words: grouped };
const RUPEES: NumberKind = {
  pattern: RegExp(String.raw`^(₹ ?)?${WHOLE}(\.\d\d?)?$`),
  mismatch: 'fields.notAnAmount',
  words(amount) {
    const paise = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    return `₹${Number.isInteger(amount) ? grouped(amount) : amount.toLocaleString(undefined, paise)}`;
  },
};

export const quantity = <Source extends string>(
  source: Source,
  label: string,
  options?: NumberOptions,
): Field<Numbered<Source>> => numberField(source, label, COUNT, { width: '64px', ...options });

export const price = <Source extends string>(
  source: Source,
  label: string,
  options?: NumberOptions,
): Field<Numbered<Source>> => ({
  ...numberField(source, label, RUPEES, { width: '96px', ...options }),
  sheetCell: ({ [source]: amount }) => (amount === null ? null : { amount, text: RUPEES.words(amount) }),
});
