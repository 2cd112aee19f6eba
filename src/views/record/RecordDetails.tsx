import { styled } from '@mui/material';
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

// One style sheet each: these are drawn anew at every key press in the drawer and the queue.
const Heading = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  '> div': { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 10, minWidth: 0 },
  p: { width: '100%', margin: 0, color: theme.vars.palette.text.secondary, fontSize: '0.875rem' },
  h2: { ...theme.typography.h2, margin: 0, fontSize: '1.25rem' },
}));

const Body = styled('div')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 24,
  h3: { ...theme.typography.h3, margin: '0 0 6px' },
  'h3 span': { color: theme.vars.palette.text.secondary, fontWeight: 500 },
  '.prose': { maxWidth: '68ch', fontSize: '0.9375rem', lineHeight: 1.6, whiteSpace: 'pre-wrap' },
  '> img': { maxWidth: '100%', height: 200, objectFit: 'contain', borderRadius: 8 },
}));

interface RecordHeadingProps extends RecordProps {
  id: string;
  caption?: string;
}

export function RecordHeading({ id, caption, declaration, record }: RecordHeadingProps): ReactElement {
  const status = declaration.fields.find(isStatus);
  return (
    <Heading>
      <RecordThumbnail declaration={declaration} record={record} size={48} />
      <div>
        {caption && <p>{caption}</p>}
        <h2 id={id} dir="auto">
          {declaration.nameOf(record)}
        </h2>
        {status?.text(record) && <FieldValue field={status} item={record} />}
      </div>
    </Heading>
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
        <Body>
          {facts.length > 0 && <Facts facts={facts} />}
          {shown
            .filter(({ isLong }) => isLong)
            .map((field) => (
              <div key={field.source}>
                <h3>{field.label}</h3>
                <div className="prose" dir="auto">
                  <FieldValue field={field} item={record} />
                </div>
              </div>
            ))}
          {!isPerson && <Picture src={picture?.(record) ?? null} alt={`Picture for ${nameOf(record)}`} />}
          {related.map((list) => (
            <RelatedSection key={list.label} declaration={declaration} record={record} related={list} />
          ))}
        </Body>
      )}
    </RecordContextProvider>
  );
}
