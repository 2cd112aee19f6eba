import type { Row } from '../../dataProvider/records.ts';
import { sameNumberKey, sameValueKey } from '../../fields/duplicates.ts';
import type { Check, FieldInput } from '../../fields/input.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { ImportColumn, ImportRules, Values } from './core/planImport.ts';
import type { Existing } from './useExisting.ts';

/** The form's own rules, for the lines of a file. */
export function importRules(declaration: Declaration, { rows, referenced }: Existing): ImportRules {
  const columns = declaration.createFields.map(
    ({ source, label, input }): ImportColumn => ({
      name: source,
      label,
      formLabel: input.label,
      isOptional: !input.isRequired,
      isMultiline: input.control.kind === 'longText',
      validate: validatorOf(input, referenced),
      warn: input.warn,
    }),
  );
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
  return (text) => validate(text) ?? (text === '' || ids.has(text) ? undefined : `${label} is not the id of any record`);
}

/** What is sent for a valid line. */
export const dataOf = ({ createFields }: Declaration, values: Values): Record<string, unknown> =>
  Object.fromEntries(createFields.map(({ source, input }) => [source, input.parse(values[source] ?? '')]));

/** The same for records that the form would call duplicates. */
export const rowKey = ({ createFields, uniqueBy = [] }: Declaration, row: Row): string =>
  createFields
    .filter(({ source }) => uniqueBy.includes(source))
    .map(({ input }) => (input.control.kind === 'tel' ? sameNumberKey : sameValueKey)(input.format(row)))
    .join('\n');

/** The key of the record that a valid line would make, so that `1,200` and `1200` are one value. */
export const lineKey = (declaration: Declaration, values: Values): string =>
  rowKey(declaration, { ...dataOf(declaration, values), id: '' });
