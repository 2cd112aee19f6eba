import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import type { Related } from '../../resources/declaration.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { grouped } from '../../i18n/index.ts';
import { FieldValue } from './FieldValue.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';
import { Thread } from './Thread.tsx';

export type RelatedProps = RecordProps & { related: Related };

export function useRelatedRows({ declaration, record, related }: RelatedProps): UseQueryResult<object[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['related', declaration.name, record.id, related.label],
    queryFn: async ({ signal }) => (await related.load(api, record, signal)).data,
    gcTime: 0,
  });
}

/** A record's related rows in its drawer, under their name and count. */
export function RelatedSection(props: RelatedProps): ReactElement {
  const query = useRelatedRows(props);
  const count = query.data?.length ?? 0;
  const { fields } = props.related;
  return (
    <div>
      <h3>
        {props.related.label} {count > 0 && <span>{grouped(count)}</span>}
      </h3>
      {query.data?.length && fields.some(({ isLong }) => isLong) ? (
        <Thread fields={fields} items={query.data} />
      ) : (
        <RelatedRows related={props.related} query={query} />
      )}
    </div>
  );
}

interface RelatedRowsProps {
  related: Related;
  query: UseQueryResult<object[]>;
}

export function RelatedRows({ related: { label, fields, empty }, query }: RelatedRowsProps): ReactElement {
  const { data, error, refetch } = query;
  if (error) return <LoadError what={`the ${label.toLowerCase()}`} error={error} onRetry={refetch} />;
  if (!data?.length) {
    return <div style={{ color: 'var(--mui-palette-text-secondary)' }}>{data ? empty : 'Loading...'}</div>;
  }
  return (
    <PlainTable
      label={label}
      header={fields.map((field) => field.label)}
      rows={data.map((item) =>
        fields.map((field) => (
          <div
            key={field.source}
            data-long={field.isLong}
            dir="auto"
            style={{ whiteSpace: field.kind === 'date' ? 'nowrap' : 'pre-wrap' }}
          >
            <FieldValue field={field} item={item} />
          </div>
        )),
      )}
    />
  );
}
