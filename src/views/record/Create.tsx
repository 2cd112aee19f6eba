import { CreateBase } from 'ra-core';
import type { ReactNode } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useWrites } from '../writes/useWrites.ts';
import { FormDialog } from './FormDialog.tsx';
import { useClose } from './useClose.ts';
import { useReveal } from './useReveal.ts';

export function Create({ declaration }: { declaration: Declaration }): ReactNode {
  const { isClosed, close, closeToList } = useClose(declaration);
  const { save } = useWrites();
  const reveal = useReveal(declaration);
  if (isClosed) return null;

  const { views } = declaration;
  return (
    <CreateBase<Row, Row>
      disableAuthentication
      mutationOptions={{
        mutationFn: ({ data = {} }) => save(declaration, data),
        // If the read for it fails, so does the list's own, which says so.
        onSuccess: (added) => closeToList(() => void reveal(added).catch(() => undefined)),
      }}
    >
      {views?.edit ? (
        <views.edit record={undefined} onClose={close} />
      ) : (
        <FormDialog declaration={declaration} onClose={close} />
      )}
    </CreateBase>
  );
}
