import type { ReactNode } from 'react';
import { TextLink } from '../ui/controls.tsx';
import { messageKey, translate } from '../i18n/index.ts';
import { shorten } from '../ui/words.ts';
import { EmailText } from './EmailText.tsx';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, refusal } from './input.ts';

type WithText<Source extends string> = Field<Record<Source, string>>;

interface TextOptions extends FieldOptions {
  maxLength?: number;
}

interface TextKind {
  kind: 'text' | 'longText' | 'tel' | 'email' | 'url';
  /** What a value must match, and an example of one that does. */
  shape?: [RegExp, string];
}

function textField<Source extends string>(
  source: Source,
  label: string,
  { kind, shape }: TextKind,
  { width = 2, maxLength = 200, ...options }: TextOptions = {},
): WithText<Source> {
  const name = options.inputLabel ?? label;
  function check(value: string): string | undefined {
    if (value.length > maxLength) return refusal('fields.tooLong', name, { max: maxLength });
    return shape && !shape[0].test(value)
      ? refusal('fields.misshapen', name, { example: shape[1] })
      : undefined;
  }
  const format = (item: Record<Source, string>): string => item[source] ?? '';
  const input = inputOf(label, { control: { kind }, check, format, parse: String, blank: '' }, options);
  return { source, label, width, text: format, input };
}

export const text = <Source extends string>(
  source: Source,
  label: string,
  options?: TextOptions,
): WithText<Source> => textField(source, label, { kind: 'text' }, options);

export const longText = <Source extends string>(
  source: Source,
  label: string,
  options?: TextOptions,
): WithText<Source> => ({
  ...textField(source, label, { kind: 'longText' }, { width: 3, maxLength: 10_000, ...options }),
  isLong: true,
});

/** Text that is put together from several values. */
export const computed = <Item,>(
  source: string,
  label: string,
  toText: (item: Item) => string,
  width: Field['width'] = 2,
): Field<Item> => ({ source, label, width, text: toText });

const DOMAIN = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]{2,63}$/i;

export const domain = <Source extends string>(
  source: Source,
  label: string,
  options?: TextOptions,
): WithText<Source> => textField(source, label, { kind: 'url', shape: [DOMAIN, 'north.example'] }, options);

const EMAIL: TextKind = { kind: 'email', shape: [/^[^\s@]+@[^\s@]+\.[^\s@]+$/, 'name@north.example'] };

export const email = <Source extends string = 'email'>(
  source = 'email' as Source,
  label = messageKey('fields.email'),
  options?: TextOptions,
): WithText<NoInfer<Source>> => ({
  ...textField(source, label, EMAIL, { width: 4, maxLength: 254, ...options }),
  cell: (item) => <EmailText className="text" email={shorten(item[source], 254)} />,
  detail: (item) => <EmailText email={item[source]} />,
});

const SAFE_ADDRESS = /^(https?:\/\/|mailto:|tel:)\S+$/i;
const LINK: TextKind = { kind: 'url', shape: [SAFE_ADDRESS, 'https://north.example/page'] };

function linkTo(address: string, words: string): ReactNode {
  if (!SAFE_ADDRESS.test(address)) return words;
  return (
    <TextLink href={address} target="_blank" rel="noopener noreferrer">
      {words}
    </TextLink>
  );
}

// These are links in the drawer only, so that a click on a row never leaves the console.
export const link = <Source extends string>(
  source: Source,
  label: string,
  options?: TextOptions,
): WithText<Source> => ({
  ...textField(source, label, LINK, { maxLength: 2000, ...options }),
  cell: (item) => (
    <span className="text" style={{ overflowWrap: 'anywhere' }}>
      {shorten(item[source])}
    </span>
  ),
  detail: (item) => linkTo(item[source], item[source]),
});

/** Split by it, a text has its numbers at the odd places. An extension cannot be dialled by itself. */
const DIALLED = /((?<!(?:ext[a-z]*|\bx)[.:]? ?|\d)\+?\(?\d[\d ()-]+\d)/i;

const callLinks = (text: string): ReactNode =>
  text.split(DIALLED).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <TextLink key={place} href={`tel:${part.replace(/[^\d+]/g, '')}`}>
        {part}
      </TextLink>
    ),
  );

interface PhoneOptions extends TextOptions {
  /** The list is there to be called from, so its rows show the number on a phone too, as a link. */
  isForCalling?: boolean;
}

export function phone<Source extends string>(
  source: Source,
  label: string,
  { isForCalling, warn, ...options }: PhoneOptions = {},
): WithText<Source> {
  const detail = (item: Record<Source, string>): ReactNode => <bdi>{callLinks(item[source])}</bdi>;
  return {
    ...textField(
      source,
      label,
      { kind: 'tel' },
      {
        width: '142px',
        repeated: messageKey('fields.repeatedNumber'),
        warn: (text) => (/\p{Nd}/u.test(text) ? warn?.(text) : translate('fields.noDigits')),
        ...options,
      },
    ),
    detail,
    ...(isForCalling && { cell: detail, onPhone: 'always' }),
  };
}
