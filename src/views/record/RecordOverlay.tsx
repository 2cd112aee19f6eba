import type { ReactElement } from 'react';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import { useRowList } from '../list/RowListBase.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import type { Overlay } from './overlay.ts';
import { RelatedDialog } from './RelatedDialog.tsx';

interface RecordOverlayProps {
  overlay: Overlay;
  onChange: (overlay: Overlay | undefined) => void;
}

export function RecordOverlay({ overlay, onChange }: RecordOverlayProps): ReactElement | undefined {
  const { declaration } = useRowList();
  const close = (): void => onChange(undefined);
  // Back changes the list underneath.
  useWindowEvent('popstate', close);

  const props = { declaration, record: overlay.row, onClose: close };
  if (overlay.kind === 'delete') return <DeleteDialog key={overlay.row.id} {...props} />;
  const related = declaration.related.find(({ label }) => label === overlay.label);
  return related && <RelatedDialog key={overlay.row.id} {...props} related={related} />;
}
