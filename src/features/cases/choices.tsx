// What a case can be given. Each draws its select too, since React marks the chosen option only when the select renders.
import { useGetList } from 'ra-core';
import type { ComponentProps, ReactElement } from 'react';
import type { Case, Category } from '../../dataProvider/journal/caseFile.ts';
import { namesOf, type Colleague } from '../../dataProvider/journal/entries.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Select } from '../../ui/Select.tsx';
import { categoryName } from './caseWords.ts';

type ChoiceProps<Current> = ComponentProps<typeof Select> & { current?: Current | undefined };

/** An owner who has gone is shown, but cannot be chosen. */
export function OwnerSelect({ current, ...select }: ChoiceProps<Case['owner']>): ReactElement {
  const translate = useTranslate();
  const { data: colleagues } = useGetList<Colleague>('colleagues');
  const names = namesOf([...(current ? [current] : []), ...(colleagues ?? [])]);
  return (
    <Select {...select}>
      <option value="">{translate('cases.nobody')}</option>
      {[...names].map(([id, name]) => {
        const hasGone = colleagues?.every((colleague) => colleague.id !== id);
        return (
          <option key={id} value={id} disabled={hasGone}>
            {hasGone ? translate('cases.goneOwner', { name }) : name}
          </option>
        );
      })}
    </Select>
  );
}

/** A case keeps a category that the campus has removed. */
export function CategorySelect({ current, ...select }: ChoiceProps<Case['category']>): ReactElement {
  const translate = useTranslate();
  const { data: offered = [] } = useGetList<Category>('case-categories');
  const isOffered = offered.some(({ id }) => id === current?.id);
  return (
    <Select {...select}>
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
    </Select>
  );
}
