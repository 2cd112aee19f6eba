import type { Row } from '../dataProvider/records.ts';
import { translate, type MessageKey, type MessageValues } from '../i18n/index.ts';
import { sameNumberKey, sameValueKey } from './duplicates.ts';

export interface Choice {
  id: string;
  name: string;
}

/** How the form draws an input. */
export type Control =
  | { kind: 'text' | 'longText' | 'tel' | 'email' | 'url' | 'number' | 'date' | 'datetime-local' }
  | { kind: 'choice'; choices: Choice[] }
  | { kind: 'reference'; resource: string };

/** The message for a value, ready to show, or undefined if there is nothing to say. */
export type Check = (text: string) => string | undefined;

/** Forms and files both hold text, so one set of rules serves the form and the import. */
export interface FieldInput<Item = Row> {
  label: string;
  control: Control;
  isRequired: boolean;
  /** Set once, when the record is created. */
  isFixed?: boolean | undefined;
  /** Refuses a bad value. */
  validate: Check;
  /** For a value that is allowed but probably a slip. */
  warn?: Check | undefined;
  /** The same, judged by the list's other rows. `record` is the one being edited. */
  warnAmong?: ((text: string, others: Row[], record?: Row) => string | undefined) | undefined;
  /** The warning for a value that another row has too. */
  repeated?: string | undefined;
  /** The source of the field that a value belongs to. An import warns of a line that gives it to another. */
  ownedBy?: string | undefined;
  /** The same for texts that mean the same value. */
  keyOf: (text: string) => string;
  /** The record's value, as it would be typed. */
  format: (item: Item) => string;
  /** What is sent for text that `validate` accepts. */
  parse: (text: string) => unknown;
}

/** What every kind of field takes. */
export interface InputOptions extends Pick<
  FieldInput,
  'isFixed' | 'warn' | 'warnAmong' | 'repeated' | 'ownedBy'
> {
  /** The message for leaving it blank. Without one, the field is optional. */
  required?: string;
  inputLabel?: string;
  /** A rule of its own, which is asked once the value is of the right kind. */
  validate?: Check;
}

/** What sets one kind of input apart. `check` and `parse` are given trimmed text that is not blank. */
interface InputKind<Item> extends Pick<FieldInput<Item>, 'control' | 'format' | 'parse'> {
  check?: Check;
  /** What is sent for a blank. */
  blank?: '' | null;
}

export function inputOf<Item>(
  label: string,
  { control, format, parse, check, blank = null }: InputKind<Item>,
  { required, inputLabel = label, validate, isFixed, warn, warnAmong, repeated, ownedBy }: InputOptions,
): FieldInput<Item> {
  return {
    label: inputLabel,
    control,
    isRequired: required !== undefined,
    isFixed,
    warn,
    warnAmong,
    repeated,
    ownedBy,
    keyOf: control.kind === 'tel' ? sameNumberKey : sameValueKey,
    format,
    validate: (text) =>
      text.trim() === ''
        ? required && translate.declared(required)
        : (check?.(text.trim()) ?? validate?.(text.trim())),
    parse: (text) => (text.trim() === '' ? blank : parse(text.trim())),
  };
}

/** Why a field refuses a value, in a sentence that names the field. */
export const refusal = (key: MessageKey, label: string, values?: MessageValues): string =>
  translate(key, { label: translate.declared(label), ...values });
