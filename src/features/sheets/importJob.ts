import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import { hasInput } from '../../fields/field.ts';
import { newJobKey, type Job } from '../../jobs/job.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { counted } from '../../ui/words.ts';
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

/** It is not stored, as it has no ids yet. After a reload, importing the file again does the same as resuming. */
export function importJob(api: CampusDataProvider, declaration: Declaration, toAdd: ImportPlan['add']): Job {
  const { name: resource, noun, nameOf, uniqueBy = [] } = declaration;
  const valuesByLine = new Map(toAdd.map(({ line, values }) => [String(line), values]));
  return {
    key: newJobKey(),
    title: `Import ${counted(toAdd.length, noun)}`,
    resource,
    items: [...valuesByLine].map(([id, values]) => ({
      id,
      name: `Line ${id}: ${nameOf({ ...values, id })}`,
    })),
    write: ({ id }) => api.create(resource, { data: valuesByLine.get(id) ?? {} }),
    async recheck(_items, signal) {
      const { data } = await api.getAll(resource, { signal });
      const existing = new Set(data.map((row) => duplicateKey(valuesOf(declaration, row), uniqueBy)));
      return ({ id, name }) =>
        existing.has(duplicateKey(valuesByLine.get(id) ?? {}, uniqueBy))
          ? { is: 'asWanted' }
          : { is: 'stillToDo', name };
    },
    renew(nextApi) {
      const job = importJob(nextApi, declaration, toAdd);
      const items = job.items.map((item) => ({ ...item, isUnsure: true }));
      return { ...job, items, earlier: { done: 0, skipped: 0 } };
    },
  };
}
