import { ShowBase } from 'ra-core';
import type { ReactNode } from 'react';
import type { Declaration } from '../../resources/declaration.ts';
import { RecordDrawer } from './RecordDrawer.tsx';
import { useClose } from './useClose.ts';
import { useRecordQuery } from './useRecordQuery.ts';

export function Show({ declaration }: { declaration: Declaration }): ReactNode {
  const queryOptions = useRecordQuery(declaration);
  const closing = useClose(declaration);
  if (closing.isClosed) return null;
  return (
    // Only a signed-in admin of the resource's role has this route, here and in the forms.
    <ShowBase disableAuthentication queryOptions={queryOptions}>
      <RecordDrawer declaration={declaration} closing={closing} />
    </ShowBase>
  );
}
