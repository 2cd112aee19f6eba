import type { Row } from '../../dataProvider/records.ts';
import { hasInput } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Create } from '../../views/writes/write.ts';
import { duplicateKey, type ImportColumn, type ImportPlan } from './core/planImport.ts';

export const importColumns = ({ fields }: Declaration): ImportColumn[] =>
  fields.filter(hasInput).map(({ source, label, input }) => ({
    name: source,
    label,
    formLabel: input.label,
    validate: input.validate,
    warn: input.warn,
  }));

export const valuesOf = ({ fields }: Declaration, row: Row): Record<string, string> =>
  Object.fromEntries(fields.filter(hasInput).map((field) => [field.source, field.text(row)]));

export function importWrites(declaration: Declaration, toAdd: ImportPlan['add']): Create[] {
  const identity = (row: Row): string => duplicateKey(valuesOf(declaration, row), declaration.uniqueBy ?? []);
  return toAdd.map(({ line, values }) => ({
    action: 'create',
    declaration,
    data: values,
    identity,
    label: `Line ${line}: ${declaration.nameOf({ ...values, id: '' })}`,
  }));
}
