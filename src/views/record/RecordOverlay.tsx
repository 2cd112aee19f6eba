import type { ReactElement } from 'react';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import { deferred } from '../../ui/deferred.tsx';
import { useRowList } from '../list/RowListBase.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import type { Overlay } from './overlay.ts';
import { RecordDrawer } from './RecordDrawer.tsx';
import { RelatedDialog } from './RelatedDialog.tsx';

const EditDialog = deferred(async () => (await import('./EditDialog.tsx')).EditDialog);

interface RecordOverlayProps {
  overlay: Overlay;
  onChange: (overlay: Overlay | undefined) => void;
}

export function RecordOverlay({ overlay, onChange }: RecordOverlayProps): ReactElement | undefined {
  const { declaration, rows } = useRowList();
  const close = (): void => onChange(undefined);
  // Back changes the list underneath. A form stays, since it asks before it drops what was typed.
  useWindowEvent('popstate', () => void (overlay.kind !== 'edit' && close()));
  if (overlay.kind === 'edit') {
    const Edit = declaration.views?.edit ?? EditDialog;
    return <Edit record={overlay.row} onClose={close} />;
  }

  const record = rows?.find(({ id }) => id === overlay.row.id) ?? overlay.row;
  if (overlay.kind === 'related') {
    const related = declaration.related.find(({ label }) => label === overlay.label);
    return (
      related && <RelatedDialog declaration={declaration} related={related} record={record} onClose={close} />
    );
  }
  if (overlay.kind === 'delete') return <DeleteDialog record={record} onClose={close} />;
  return <RecordDrawer record={record} onChange={onChange} />;
}
