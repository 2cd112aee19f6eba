import type { ReactElement } from 'react';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { SearchDialog } from './SearchDialog.tsx';

export function RecordPicker({ onClose, ...picking }: SlotProps['recordPicker']): ReactElement {
  return <SearchDialog early={{ text: '', hasEntered: false }} picking={picking} onClose={onClose} />;
}
