import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Facts } from '../../ui/Facts.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { FieldValue } from './FieldValue.tsx';
import { RecordThumbnail, type RecordProps } from './RecordThumbnail.tsx';
import { RelatedRows } from './RelatedRows.tsx';

interface RecordHeadingProps extends RecordProps {
  id: string;
  caption: string;
  action?: ReactNode;
}

export function RecordHeading({
  id,
  caption,
  action,
  declaration,
  record,
}: RecordHeadingProps): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      {declaration.isPerson && <RecordThumbnail declaration={declaration} record={record} size={56} />}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="body2" color="textSecondary">
          {caption}
        </Typography>
        <Typography id={id} variant="h2" sx={{ fontSize: '1.25rem' }}>
          {declaration.nameOf(record)}
        </Typography>
      </Box>
      {action}
    </Box>
  );
}

/** The whole record, uncut. */
export function RecordDetails({ declaration, record }: RecordProps): ReactElement {
  const { views, fields, related, picture, isPerson, nameOf } = declaration;
  if (views?.show) return <views.show record={record} />;

  // The heading has already said the name, unless it had to cut it short.
  const shown = fields.filter((field, index) => index > 0 || field.text(record) !== nameOf(record));
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}>
      {!isPerson && (
        <Picture
          src={picture?.(record) ?? null}
          alt={`Picture for ${nameOf(record)}`}
          style={{ width: '100%', height: 220, objectFit: 'contain', borderRadius: 8, background: '#8881' }}
        />
      )}
      <Facts
        facts={shown.map((field) => ({ ...field, value: <FieldValue field={field} item={record} /> }))}
      />
      {related.map((list) => (
        <div key={list.label}>
          <Typography variant="h3" sx={{ mb: 0.75 }}>
            {list.label}
          </Typography>
          <RelatedRows declaration={declaration} record={record} related={list} />
        </div>
      ))}
    </Box>
  );
}
