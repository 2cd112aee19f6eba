import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { day } from '../../dataProvider/values.ts';
import { useTranslate, type Translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Slot } from '../slots/Slot.tsx';
import type { ListParams } from './params.ts';
import { useRowList } from './rowList.ts';

const isBackwards = (filter: ListParams['filter']): boolean =>
  Object.entries(filter).some(([key, value]) => {
    const [first, last] = [day(value), day(filter[key.replace(/_gte$/, '_lte')])];
    return first && last && first > last;
  });

function adviceFor(
  { can, noun, texts }: Declaration,
  { filter, only }: ListParams,
  translate: Translate,
): string {
  const keys = Object.keys(filter);
  if (only) return translate('list.empty.gone', { noun: translate.declared(noun.one) });
  if (isBackwards(filter)) return translate('list.backwards');
  if (keys.length === 0)
    return can.create
      ? translate('list.empty.addFirst', { button: translate.declared(texts.add) })
      : translate('list.empty.comeIn', { nouns: translate.declared(noun.many) });
  if (keys.length === 1 && filter.status === 'pending') return translate('list.empty.nonePending');
  return translate('search' in filter ? 'list.empty.spelling' : 'list.empty.removeFilter');
}

export function EmptyList(): ReactElement {
  const translate = useTranslate();
  const { declaration, params, scope, changeParams } = useRowList();
  const { icon, texts, noun } = declaration;
  return (
    <EmptyState
      icon={icon}
      title={translate.declared(texts.empty)}
      advice={adviceFor(declaration, params, translate)}
    >
      <Slot name="emptyList" />
      {scope !== '' && (
        <Button size="small" onClick={() => changeParams({ filter: {}, only: undefined, page: 1 })}>
          {translate('list.empty.showAll', { nouns: translate.declared(noun.many) })}
        </Button>
      )}
    </EmptyState>
  );
}
