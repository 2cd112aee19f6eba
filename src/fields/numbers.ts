import type { Field } from './field.ts';

type WithNumber<Source extends string> = Field<Record<Source, number | null>>;

export const quantity = <Source extends string>(source: Source, label: string): WithNumber<Source> => ({
  source,
  label,
  width: '64px',
  text: (item) => String(item[source] ?? ''),
  sortValue: (item) => item[source],
  sheetCell: (item) => item[source],
});

export const price = <Source extends string>(source: Source, label: string): WithNumber<Source> => ({
  ...quantity(source, label),
  width: '96px',
  text: ({ [source]: amount }) => (amount === null ? '' : `₹${amount}`),
  sheetCell: ({ [source]: amount }) => (amount === null ? null : { amount, text: `₹${amount}` }),
});

export const yesNo = <Source extends string>(
  source: Source,
  label: string,
): Field<Record<Source, boolean | null>> => ({
  source,
  label,
  width: '104px',
  text: ({ [source]: value }) => (value === null ? '' : value ? 'Yes' : 'No'),
});
