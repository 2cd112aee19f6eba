import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Declaration } from '../../resources/declaration.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Slot } from '../slots/Slot.tsx';
import type { ListParams } from './params.ts';
import { useRowList } from './RowListBase.tsx';

function adviceFor({ can, noun, texts }: Declaration, { filter, only }: ListParams): string {
  const keys = Object.keys(filter);
  if (only) return `This ${noun.one} is no longer listed.`;
  if (keys.length === 0)
    return can.create
      ? `Add the first one with “${texts.add}”.`
      : `New ${noun.many} show here as they come in.`;
  if (keys.length === 1 && filter.status === 'pending') return 'Nothing is waiting for a decision.';
  return 'search' in filter ? 'Check the spelling, or try fewer words.' : 'Remove a filter to see more.';
}

export function EmptyList(): ReactElement {
  const { declaration, params, scope, changeParams } = useRowList();
  const { icon, texts, noun } = declaration;
  return (
    <EmptyState icon={icon} title={texts.empty} advice={adviceFor(declaration, params)}>
      <Slot name="emptyList" />
      {scope !== '' && (
        <Button size="small" onClick={() => changeParams({ filter: {}, only: undefined, page: 1 })}>
          Show all {noun.many}
        </Button>
      )}
    </EmptyState>
  );
}
