import { Typography } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import type { Related } from '../../resources/declaration.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { FieldValue } from './FieldValue.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';

export type RelatedProps = RecordProps & { related: Related };

export function useRelatedRows({ declaration, record, related }: RelatedProps): UseQueryResult<object[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['related', declaration.name, record.id, related.label],
    queryFn: async ({ signal }) => (await related.load(api, record, signal)).data,
    gcTime: 0,
  });
}

export function RelatedRows(props: RelatedProps): ReactElement {
  const { label, fields, empty } = props.related;
  const { data, error, refetch } = useRelatedRows(props);
  if (error) return <LoadError what={`the ${label.toLowerCase()}`} error={error} onRetry={refetch} />;
  if (!data?.length) {
    return (
      <Typography variant="body2" color="textSecondary">
        {data ? empty : 'Loading...'}
      </Typography>
    );
  }
  return (
    <PlainTable
      label={label}
      header={fields.map((field) => field.label)}
      rows={data.map((item) =>
        fields.map((field) => (
          <div key={field.source} data-long={field.isLong}>
            <FieldValue field={field} item={item} />
          </div>
        )),
      )}
    />
  );
}
