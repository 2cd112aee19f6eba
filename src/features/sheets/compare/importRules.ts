import type { Row } from '../../../dataProvider/records.ts';
import type { InputField } from '../../../fields/field.ts';
import type { Check, FieldInput } from '../../../fields/input.ts';
import { translate } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import type { Create } from '../../../views/writes/write.ts';
import type { ImportColumn, ImportPlan, ImportRules, Values } from './planImport.ts';
import type { Existing } from '../useExisting.ts';

/** The form's own rules, for the lines of a file. */
export function importRules(declaration: Declaration, { rows, referenced }: Existing): ImportRules {
  const columns = declaration.createFields.map(({ source, label, input }): ImportColumn => {
    const isName = input.control.kind === 'text' && declaration.uniqueBy?.includes(source);
    const spellings = isName ? spellingsOf(input, rows) : undefined;
    const owner = declaration.createFields.find((field) => field.source === input.ownedBy);
    const warners: ImportColumn['warn'][] = [
      warnerOf(input, rows),
      spellings?.add,
      owner && ownerWarnerOf(input, owner, rows),
    ];
    return {
      name: source,
      label,
      formLabel: input.label,
      isOptional: !input.isRequired,
      isMultiline: input.control.kind === 'longText',
      validate: validatorOf(input, referenced),
      warn: (text, line) => warners.flatMap((warn) => warn?.(text, line) ?? []).join(' '),
      explainMatch: spellings?.check,
    };
  });
  return {
    columns,
    keyOf: (values) => lineKey(declaration, values),
    existingKeys: new Set(rows.map((row) => rowKey(declaration, row))),
  };
}

/** The form offers only records that exist, and a file can name any. */
function validatorOf({ control, label, validate }: FieldInput, referenced: Existing['referenced']): Check {
  if (control.kind !== 'reference') return validate;
  const ids = new Set(referenced[control.resource]?.map(({ id }) => id));
  return (text) =>
    validate(text) ??
    (text === '' || ids.has(text)
      ? undefined
      : translate('sheets.import.noRecord', { label: translate.declared(label) }));
}

/** A value is repeated if a row has it, or a line that was asked about earlier. */
function warnerOf({ warn, warnAmong, repeated, keyOf, format }: FieldInput, rows: Row[]): Check {
  const seen = new Set(repeated ? rows.map((row) => keyOf(format(row))) : []);
  return (text) => {
    if (repeated && seen.has(keyOf(text))) return translate.declared(repeated);
    seen.add(keyOf(text));
    return warn?.(text) ?? warnAmong?.(text, rows);
  };
}

/** Finds a name that a row or an earlier line has with other spacing. To the platform, that is another name. */
function spellingsOf({ label, format }: FieldInput, rows: Row[]): { check: Check; add: Check } {
  const unspaced = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '').toLowerCase();
  const firstSpelling = new Map(
    rows
      .toReversed()
      .map(format)
      .map((text) => [unspaced(text), text]),
  );
  const stored = new Set(rows.map((row) => format(row).toLowerCase()));

  function check(text: string): string | undefined {
    const other = firstSpelling.get(unspaced(text));
    if (!other || other.toLowerCase() === text.toLowerCase() || stored.has(text.toLowerCase()))
      return undefined;
    return translate('sheets.import.spaces', { label: translate.declared(label), other });
  }
  function add(text: string): string | undefined {
    if (!firstSpelling.has(unspaced(text))) firstSpelling.set(unspaced(text), text);
    return check(text);
  }
  return { check, add };
}

/** Warns of a value that a row or an earlier line gives to another owner. One owner may have it many times. */
function ownerWarnerOf(
  { label, keyOf, format }: FieldInput,
  owner: InputField,
  rows: Row[],
): ImportColumn['warn'] {
  const ownersByValue = new Map<string, Map<string, string>>();

  function claim(text: string, name: string): string | undefined {
    const owners = ownersByValue.get(keyOf(text)) ?? new Map<string, string>();
    ownersByValue.set(keyOf(text), owners);
    const own = owner.input.keyOf(name);
    if (!owners.has(own)) owners.set(own, name);
    for (const [key, other] of owners) if (key !== own) return other;
    return undefined;
  }
  for (const row of rows) claim(format(row), owner.input.format(row));

  return (text, line) => {
    const other = claim(text, line[owner.source] ?? '');
    return other && translate('sheets.import.owned', { label: translate.declared(label), owner: other });
  };
}

/** The write path reads the list again before it sends, and skips a record that someone else has added since. */
export function importWrites(declaration: Declaration, toAdd: ImportPlan['add']): Create[] {
  const identity = (row: Row): string => rowKey(declaration, row);
  return toAdd.map(({ line, values }) => {
    const data = dataOf(declaration, values);
    const label = translate('sheets.import.lineOf', {
      line: String(line),
      name: declaration.nameOf({ ...data, id: '' }),
    });
    return { action: 'create', declaration, data, identity, label };
  });
}

const dataOf = ({ createFields }: Declaration, values: Values): Record<string, unknown> =>
  Object.fromEntries(createFields.map(({ source, input }) => [source, input.parse(values[source] ?? '')]));

/** The same for records that the form would call duplicates. */
const rowKey = ({ createFields, uniqueBy = [] }: Declaration, row: Row): string =>
  createFields
    .filter(({ source }) => uniqueBy.includes(source))
    .map(({ input }) => input.keyOf(input.format(row)))
    .join('\n');

/** The key of the record that a valid line would make, so that `1,200` and `1200` are one value. */
const lineKey = (declaration: Declaration, values: Values): string =>
  rowKey(declaration, { ...dataOf(declaration, values), id: '' });
