import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { shorten } from '../ui/words.ts';
import type { Field, FieldInput } from './field.ts';

type WithText<Source extends string> = Field<Record<Source, string>>;

interface TextOptions {
  width?: Field['width'];
  /** Makes it a field of the form and the import. This is the message for leaving it blank. */
  required?: string;
  inputLabel?: string;
  isFixed?: boolean;
  warn?: FieldInput['warn'];
}

export function text<Source extends string>(
  source: Source,
  label: string,
  { width = 2, required, inputLabel = label, isFixed, warn }: TextOptions = {},
): WithText<Source> {
  const validate = (value: string): string | undefined => (value.trim() === '' ? required : undefined);
  return {
    source,
    label,
    width,
    text: (item) => item[source],
    input: required === undefined ? undefined : { label: inputLabel, validate, isFixed, warn },
  };
}

export const longText = <Source extends string>(source: Source, label: string): WithText<Source> => ({
  ...text(source, label, { width: 3 }),
  isLong: true,
});

/** Text that is put together from several values. */
export const computed = <Item,>(
  source: string,
  label: string,
  toText: (item: Item) => string,
  width: Field['width'] = 2,
): Field<Item> => ({ source, label, width, text: toText });

/** Where it does not fit on a line, it breaks before the domain. */
export const email = (): WithText<'email'> => ({
  ...text('email', 'Email', { width: 4 }),
  cell(item) {
    const [name, ...domain] = shorten(item.email, 254).split(/(?=@)/);
    return (
      <span className="text">
        {name}
        <wbr />
        {domain}
      </span>
    );
  },
  detail: (item) => item.email,
});

const SAFE_ADDRESS = /^(https?:\/\/|mailto:|tel:)\S+$/i;

function linkTo(address: string, words: string): ReactNode {
  if (!SAFE_ADDRESS.test(address)) return words;
  return (
    <Link href={address} target="_blank" rel="noopener noreferrer">
      {words}
    </Link>
  );
}

// These are links in the drawer only, so that a click on a row never leaves the console.
export const link = <Source extends string>(source: Source, label: string): WithText<Source> => ({
  ...text(source, label),
  cell: (item) => shorten(item[source]),
  detail: (item) => linkTo(item[source], item[source]),
});

export const phone = <Source extends string>(
  source: Source,
  label: string,
  options?: TextOptions,
): WithText<Source> => ({
  ...text(source, label, { width: '142px', ...options }),
  detail: ({ [source]: number }) =>
    /^\+?[\d\s()-]{3,}$/.test(number) ? linkTo(`tel:${number.replace(/[^\d+]/g, '')}`, number) : number,
});
