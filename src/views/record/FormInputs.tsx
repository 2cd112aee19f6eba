import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Row } from '../../dataProvider/records.ts';
import type { InputField } from '../../fields/field.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { FormInput } from './FormInput.tsx';

interface FormInputsProps {
  declaration: Declaration;
  inputs: InputField[];
  record: Row | undefined;
}

/** Each input, with a warning under it about what has been typed. A warning does not stop the form. */
export function FormInputs({ declaration, inputs, record }: FormInputsProps): ReactNode {
  const translate = useTranslate();
  const { name, noun, nameOf, uniqueBy = [] } = declaration;
  const values = useWatch<Record<string, string | undefined>>();
  const api = useApi();
  const { data: others = [] } = useQuery({
    queryKey: ['formWarnings', name],
    queryFn: async ({ signal }) => (await api.getAll(name, { signal })).data as Row[],
    select: (rows) => rows.filter(({ id }) => id !== record?.id),
    enabled: uniqueBy.length > 0 || inputs.some(({ input }) => input.warnAmong ?? input.repeated),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });

  const isLocked = ({ input }: InputField): boolean => record !== undefined && input.isFixed === true;
  const keys = inputs.filter(({ source }) => uniqueBy.includes(source));
  const typedKeys = keys.map(({ source, input }) => input.keyOf(values[source] ?? ''));
  const twin = others.find((row) =>
    keys.every(({ input }, index) => input.keyOf(input.format(row)) === typedKeys[index]),
  );
  const lastKey = keys.findLast((field) => !isLocked(field));

  function warningFor(field: InputField): string | undefined {
    const text = values[field.source]?.trim();
    if (!text || isLocked(field)) return undefined;
    if (twin && field === lastKey)
      return translate('record.exists', { noun: translate.declared(noun.one), name: nameOf(twin) });
    const { warn, warnAmong, repeated, keyOf, format } = field.input;
    if (repeated && others.some((row) => keyOf(format(row)) === keyOf(text)))
      return translate.declared(repeated);
    return warn?.(text) ?? warnAmong?.(text, others, record);
  }

  const first = inputs.find((field) => !isLocked(field));
  return inputs.map((field) => {
    const warning = warningFor(field);
    const hint = !record && field.input.isFixed ? translate('record.fixed') : undefined;
    return (
      <FormInput
        key={field.source}
        field={field}
        stored={record && field.input.format(record)}
        readOnly={isLocked(field)}
        autoFocus={field === first}
        helperText={
          warning ? (
            <Box component="span" role="status" sx={{ color: 'warning.main', fontWeight: 'medium' }}>
              {warning}
            </Box>
          ) : (
            hint
          )
        }
      />
    );
  });
}
