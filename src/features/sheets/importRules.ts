import type { Row } from '../../dataProvider/records.ts';
import type { Check, FieldInput } from '../../fields/input.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Create } from '../../views/writes/write.ts';
import type { ImportColumn, ImportPlan, ImportRules, Values } from './core/planImport.ts';
import type { Existing } from './useExisting.ts';

/** The form's own rules, for the lines of a file. */
export function importRules(declaration: Declaration, { rows, referenced }: Existing): ImportRules {
  const columns = declaration.createFields.map(({ source, label, input }): ImportColumn => ({
    name: source,
    label,
    formLabel: input.label,
    isOptional: !input.isRequired,
    isMultiline: input.control.kind === 'longText',
    validate: validatorOf(input, referenced),
    warn: warnerOf(input, rows),
  }));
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
    validate(text) ?? (text === '' || ids.has(text) ? undefined : `${label} is not the id of any record`);
}

/** A value is repeated if a row has it, or a line that was asked about earlier. */
function warnerOf({ warn, warnAmong, repeated, keyOf, format }: FieldInput, rows: Row[]): Check {
  const seen = new Set(repeated ? rows.map((row) => keyOf(format(row))) : []);
  return (text) => {
    if (repeated && seen.has(keyOf(text))) return repeated;
    seen.add(keyOf(text));
    return warn?.(text) ?? warnAmong?.(text, rows);
  };
}

/** The write path reads the list again before it sends, and skips a record that someone else has added since. */
export function importWrites(declaration: Declaration, toAdd: ImportPlan['add']): Create[] {
  const identity = (row: Row): string => rowKey(declaration, row);
  return toAdd.map(({ line, values }) => {
    const data = dataOf(declaration, values);
    const label = `Line ${line}: ${declaration.nameOf({ ...data, id: '' })}`;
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
