import { Box, Typography } from '@mui/material';
import { RecordContextProvider } from 'ra-core';
import type { ReactElement } from 'react';
import type { Field } from '../../fields/field.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { FieldValue } from './FieldValue.tsx';
import { RecordThumbnail, type RecordProps } from './RecordThumbnail.tsx';
import { RelatedSection } from './RelatedRows.tsx';

/** More than fits beside its label in half the drawer's width. */
const WIDE_FROM = 23;

const isStatus = ({ source }: Field): boolean => source === 'status';

interface RecordHeadingProps extends RecordProps {
  id: string;
  caption?: string;
}

export function RecordHeading({ id, caption, declaration, record }: RecordHeadingProps): ReactElement {
  const status = declaration.fields.find(isStatus);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <RecordThumbnail declaration={declaration} record={record} size={48} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.25, minWidth: 0 }}>
        {caption && (
          <Typography variant="body2" color="textSecondary" sx={{ width: '100%' }}>
            {caption}
          </Typography>
        )}
        <Typography id={id} dir="auto" variant="h2" sx={{ fontSize: '1.25rem' }}>
          {declaration.nameOf(record)}
        </Typography>
        {status?.text(record) && <FieldValue field={status} item={record} />}
      </Box>
    </Box>
  );
}

/** The whole record, uncut, but for what its heading says and what is not known. */
export function RecordDetails({ declaration, record }: RecordProps): ReactElement {
  const { views, fields, related, picture, isPerson, nameOf } = declaration;
  // The heading has said the name, unless it had to cut it short. A related list's heading has its count.
  const isSaid = (field: Field, index: number): boolean =>
    isStatus(field) ||
    (index === 0 && field.text(record) === nameOf(record)) ||
    related.some(({ label }) => label === field.label);
  const shown = fields.filter((field, index) => field.text(record) !== '' && !isSaid(field, index));
  const facts = shown
    .filter(({ isLong }) => !isLong)
    .map((field) => ({
      label: field.label,
      value: <FieldValue field={field} item={record} />,
      isLong: field.author !== undefined || field.text(record).length >= WIDE_FROM,
    }));

  return (
    <RecordContextProvider value={record}>
      {views?.show ? (
        <views.show record={record} />
      ) : (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }}>
          {facts.length > 0 && <Facts facts={facts} />}
          {shown
            .filter(({ isLong }) => isLong)
            .map((field) => (
              <Prose key={field.source} field={field} record={record} />
            ))}
          {!isPerson && (
            <Picture
              src={picture?.(record) ?? null}
              alt={`Picture for ${nameOf(record)}`}
              style={{ maxWidth: '100%', height: 200, objectFit: 'contain', borderRadius: 8 }}
            />
          )}
          {related.map((list) => (
            <RelatedSection key={list.label} declaration={declaration} record={record} related={list} />
          ))}
        </Box>
      )}
    </RecordContextProvider>
  );
}

function Prose({ field, record }: { field: Field } & Pick<RecordProps, 'record'>): ReactElement {
  return (
    <div>
      <Typography variant="h3" sx={{ mb: 0.75 }}>
        {field.label}
      </Typography>
      <Typography
        component="div"
        dir="auto"
        sx={{ maxWidth: '68ch', lineHeight: 1.6, whiteSpace: 'pre-wrap' }}
      >
        <FieldValue field={field} item={record} />
      </Typography>
    </div>
  );
}
