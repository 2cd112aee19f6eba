import { idOf } from '../dataProvider/values.ts';
import { deferred } from '../ui/deferred.tsx';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, type FieldInput, type InputOptions } from './input.ts';

type Referring<Source extends string> = Record<Source, string | { id: string }>;

const ReferenceName = /* @__PURE__ */ deferred(
  async () => (await import('./ReferenceName.tsx')).ReferenceName,
  { placeholder: null },
);

/** The form offers the records of `resource` by name, and sends the id. */
export const referenceInput = <Source extends string>(
  source: Source,
  label: string,
  resource: string,
  options: InputOptions,
): FieldInput<Referring<Source>> =>
  inputOf<Referring<Source>>(
    label,
    { control: { kind: 'reference', resource }, format: (item) => idOf(item[source]), parse: String },
    options,
  );

/** A record of another resource, shown by its name. Files and sorting have its id. */
export const reference = <Source extends string>(
  source: Source,
  label: string,
  resource: string,
  { width = 2, ...options }: FieldOptions = {},
): Field<Referring<Source>> => ({
  source,
  label,
  width,
  kind: 'choice',
  text: (item) => idOf(item[source]),
  cell: (item) => <ReferenceName resource={resource} id={idOf(item[source])} />,
  input: referenceInput(source, label, resource, options),
});
