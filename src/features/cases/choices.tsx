// What a case can be given, as the options of a select.
import { useGetList } from 'ra-core';
import type { ReactElement } from 'react';
import type { Case, Category } from '../../dataProvider/journal/caseFile.ts';
import { namesOf, type Colleague } from '../../dataProvider/journal/entries.ts';
import { useTranslate } from '../../i18n/index.ts';
import { categoryName } from './caseWords.ts';

/** An owner who has gone is shown, but cannot be chosen. */
export function OwnerOptions({ current }: { current?: Case['owner'] | undefined }): ReactElement {
  const translate = useTranslate();
  const { data: colleagues } = useGetList<Colleague>('colleagues');
  const names = namesOf([...(current ? [current] : []), ...(colleagues ?? [])]);
  return (
    <>
      <option value="">{translate('cases.nobody')}</option>
      {[...names].map(([id, name]) => {
        const hasGone = colleagues?.every((colleague) => colleague.id !== id);
        return (
          <option key={id} value={id} disabled={hasGone}>
            {hasGone ? translate('cases.goneOwner', { name }) : name}
          </option>
        );
      })}
    </>
  );
}

/** A case keeps a category that the campus has removed. */
export function CategoryOptions({ current }: { current?: Case['category'] | undefined }): ReactElement {
  const translate = useTranslate();
  const { data: offered = [] } = useGetList<Category>('case-categories');
  const isOffered = offered.some(({ id }) => id === current?.id);
  return (
    <>
      {!isOffered && (
        <option value={current?.id ?? ''}>
          {current ? categoryName(current) : translate('cases.chooseLater')}
        </option>
      )}
      {offered.map((category) => (
        <option key={category.id} value={category.id}>
          {categoryName(category)}
        </option>
      ))}
    </>
  );
}
