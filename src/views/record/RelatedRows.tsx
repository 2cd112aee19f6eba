import { Typography } from '@mui/material';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { ApiError } from '../../dataProvider/errors.ts';
import type { Reply, Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useHasWaited } from '../../hooks/useHasWaited.ts';
import { grouped, useTranslate } from '../../i18n/index.ts';
import type { Related } from '../../resources/declaration.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { Slot } from '../slots/Slot.tsx';
import { FieldValue } from './FieldValue.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';
import { Thread } from './Thread.tsx';

/** A record that the admin only steps past is not read again. */
const SETTLE_MS = 250;

/** The queue cannot afford a call for each card. It shows the rows at hand, and never says that there are none. */
export const RowsAtHandContext = createContext(false);

export type RelatedProps = RecordProps & { related: Related };

interface RelatedRead {
  /** Undefined until there is something true to say. */
  rows: object[] | undefined;
  /** They are from the record at hand, and may be behind. */
  isProvisional: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** Rows that are in the record are shown from it at once, but only a fresh read may say that there are none. */
export function useRelatedRows({ declaration: { name }, record, related }: RelatedProps): RelatedRead {
  const api = useApi();
  const client = useQueryClient();
  const translate = useTranslate();
  const hasSettled = useHasWaited(SETTLE_MS);
  const staysAtHand = use(RowsAtHandContext);
  const load = async (from: Row, signal: AbortSignal): Promise<object[]> =>
    (await related.load(api, from, signal)).data;

  // One read serves all of a record's related lists.
  const readAgain = (): Promise<Row> =>
    client.fetchQuery({
      queryKey: ['related', name, record.id],
      async queryFn() {
        const { data } = await api.reread(name, { record });
        if (data) return data;
        throw new ApiError('refused', { status: 404, reason: translate('record.gone') });
      },
      gcTime: 0,
    });

  const atHand = useQuery({
    queryKey: ['related', name, record.id, related.label],
    queryFn: ({ signal }) => load(record, signal),
    gcTime: 0,
  });
  const fresh = useQuery({
    queryKey: ['related', name, record.id, related.label, 'fresh'],
    queryFn: async ({ signal }) => load(await readAgain(), signal),
    enabled: related.isInRecord === true && hasSettled && !staysAtHand,
    gcTime: 0,
  });
  const { data, error, refetch } = related.isInRecord ? fresh : atHand;
  const rows = data ?? (atHand.data?.length ? atHand.data : undefined);
  return { rows, isProvisional: !data, error, retry: refetch };
}

/** A record's related rows in its drawer, under their name and count. */
export function RelatedSection(props: RelatedProps): ReactElement | null {
  const translate = useTranslate();
  const read = useRelatedRows(props);
  const { declaration, record: row, related } = props;
  const caseButton = (item: object): ReactNode =>
    'replyText' in item && <Slot name="caseButton" with={{ declaration, row, reply: item as Reply }} />;
  const count = read.rows?.length ?? 0;
  if (use(RowsAtHandContext) && related.isInRecord && count === 0) return null;
  return (
    <div>
      <h3>
        {translate.declared(related.label)} {count > 0 && <span>{grouped(count)}</span>}
      </h3>
      <RelatedRows
        related={related}
        read={read}
        asThread={related.fields.some(({ isLong }) => isLong)}
        actionsOf={caseButton}
      />
    </div>
  );
}

interface RelatedRowsProps {
  related: Related;
  read: RelatedRead;
  asThread?: boolean;
  actionsOf?: (item: object) => ReactNode;
}

export function RelatedRows({
  related,
  read: { rows, error, retry },
  asThread,
  actionsOf,
}: RelatedRowsProps): ReactElement {
  const translate = useTranslate();
  const { label, empty } = related;
  const what = translate('record.theRelated', { label: translate.declared(related.many ?? label) });
  const Rows = asThread ? Thread : RelatedTable;
  return (
    <>
      {error && <LoadError what={what} error={error} onRetry={retry} />}
      {rows?.length ? (
        <Rows related={related} items={rows} {...(asThread && { actionsOf })} />
      ) : (
        !error && (
          <Typography color="textSecondary">
            {rows ? translate.declared(empty) : translate('common.loading')}
          </Typography>
        )
      )}
    </>
  );
}

function RelatedTable({
  related: { label, fields },
  items,
}: {
  related: Related;
  items: object[];
}): ReactElement {
  const translate = useTranslate();
  return (
    <PlainTable
      label={translate.declared(label)}
      header={fields.map((field) => translate.declared(field.label))}
      rows={items.map((item) =>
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
