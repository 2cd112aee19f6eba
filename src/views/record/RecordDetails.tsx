import { RecordContextProvider } from 'ra-core';
import type { ReactElement } from 'react';
import type { Field } from '../../fields/field.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { FieldValue } from './FieldValue.tsx';
import { RecordThumbnail, type RecordProps } from './RecordThumbnail.tsx';
import { RelatedSection } from './RelatedRows.tsx';
import './RecordDetails.css';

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
    <div className="RecordHeading">
      <RecordThumbnail declaration={declaration} record={record} size={48} />
      <div>
        {caption && <p>{caption}</p>}
        <h2 id={id} dir="auto">
          {declaration.nameOf(record)}
        </h2>
        {status?.text(record) && <FieldValue field={status} item={record} />}
      </div>
    </div>
  );
}

export function RecordDetails({ declaration, record }: RecordProps): ReactElement {
  const View = declaration.views?.show ?? RecordBody;
  return (
    // Keyed, so that no view keeps anything of the last record, wherever this is drawn.
    <RecordContextProvider key={`${declaration.name}/${record.id}`} value={record}>
      <View declaration={declaration} record={record} />
    </RecordContextProvider>
  );
}

/** The whole record, uncut, but for what its heading says and what is not known. */
export function RecordBody({ declaration, record }: RecordProps): ReactElement {
  const translate = useTranslate();
  const { fields, related, picture, isPerson, nameOf } = declaration;
  // The heading has said the name, unless it had to cut it short. A related list's heading has its count.
  const isSaid = (field: Field, index: number): boolean =>
    isStatus(field) ||
    (index === 0 && field.text(record) === nameOf(record)) ||
    related.some(({ countedBy }) => countedBy === field.source);
  const shown = fields.filter((field, index) => field.text(record) !== '' && !isSaid(field, index));
  const facts = shown
    .filter(({ isLong }) => !isLong)
    .map((field) => ({
      label: translate.declared(field.label),
      value: <FieldValue field={field} item={record} />,
      isLong: field.author !== undefined || field.text(record).length >= WIDE_FROM,
    }));

  return (
    <div className="RecordBody">
      {facts.length > 0 && <Facts facts={facts} />}
      {shown
        .filter(({ isLong }) => isLong)
        .map((field) => (
          <div key={field.source}>
            <h3>{translate.declared(field.label)}</h3>
            <div className="prose" dir="auto">
              <FieldValue field={field} item={record} />
            </div>
          </div>
        ))}
      {!isPerson && (
        <Picture
          src={picture?.(record) ?? null}
          alt={translate('record.picture', { name: nameOf(record) })}
        />
      )}
      {related.map((list) => (
        <RelatedSection key={list.label} declaration={declaration} record={record} related={list} />
      ))}
    </div>
  );
}
