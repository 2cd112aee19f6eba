import type { ReactElement } from 'react';
import { type Row } from '../../dataProvider/records.ts';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import { type Declaration } from '../../resources/declaration.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { RelatedDialog } from './RelatedDialog.tsx';

/** A dialog that a row's button has opened. Unlike the drawer and the forms, it has no address. */
export type Overlay = { kind: 'delete'; row: Row } | { kind: 'related'; row: Row; place: number };

interface RecordOverlayProps {
  declaration: Declaration;
  overlay: Overlay;
  onChange: (overlay: Overlay | undefined) => void;
}

export function RecordOverlay({
  declaration,
  overlay,
  onChange,
}: RecordOverlayProps): ReactElement | undefined {
  const close = (): void => onChange(undefined);
  // Back changes the list underneath.
  useWindowEvent('popstate', close);

  const props = { declaration, record: overlay.row, onClose: close };
  if (overlay.kind === 'delete') return <DeleteDialog key={overlay.row.id} {...props} />;
  const related = declaration.related[overlay.place];
  return related && <RelatedDialog key={overlay.row.id} {...props} related={related} />;
}
