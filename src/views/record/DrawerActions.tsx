import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Decision } from '../../dataProvider/records.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../i18n/index.ts';
import { useListUnder } from '../list/rowList.ts';
import { Slot } from '../slots/Slot.tsx';
import { useWrites } from '../writes/useWrites.ts';
import { useOpenRecord } from './addresses.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';
import { RowActionButtons } from './RowActionButtons.tsx';
import type { Closing } from './useClose.ts';
import { useRowAsBegun } from './useRowAsBegun.ts';
import './DrawerActions.css';

const DECISIONS = [
  { status: 'approved', label: 'common.approve', variant: 'contained', color: 'success' },
  { status: 'rejected', label: 'common.reject', variant: 'outlined', color: 'error' },
] as const;

export function DrawerActions({
  declaration,
  record,
  closing: { close, closeToList },
}: RecordProps & { closing: Closing }): ReactElement {
  const translate = useTranslate();
  const { can } = declaration;
  const { setStatus } = useWrites();
  const begun = useRowAsBegun(declaration.name, record);
  const [isBusy, run] = useSingleFlight();
  const [isDeleting, setDeleting] = useState(false);
  const hasList = useListUnder() !== undefined;
  const openRecord = useOpenRecord(declaration);
  // If a colleague decides meanwhile, a button keeps its place, so that the other never slides under the cursor.
  const [openedAs] = useState(record.status);
  const offered = (can.approve ? DECISIONS : [])
    .filter(({ status }) => status !== openedAs || status !== record.status)
    .toSorted((one, other) => Number(one.status === openedAs) - Number(other.status === openedAs));
  const decide = (status: Decision): void =>
    void run(async () => (await setStatus(declaration, begun, status)) && close());

  return (
    <div className="DrawerActions">
      {offered.map(({ status, label, ...look }) => (
        <Button
          key={status}
          {...look}
          disabled={isBusy}
          style={status === record.status ? { visibility: 'hidden' } : undefined}
          onClick={() => decide(status)}
        >
          {translate(label)}
        </Button>
      ))}
      {can.edit && (
        <Button variant="outlined" onClick={() => openRecord(record.id, 'edit')}>
          {translate('common.edit')}
        </Button>
      )}
      <RowActionButtons declaration={declaration} record={record} begun={begun} look="words" onDone={close} />
      {hasList && (
        <Slot name="drawerActions" with={{ record, onDone: close, onShowList: () => closeToList() }} />
      )}
      {can.delete && (
        <Button color="error" style={{ marginLeft: 'auto' }} onClick={() => setDeleting(true)}>
          {translate('common.delete')}
        </Button>
      )}
      {isDeleting && (
        <DeleteDialog
          declaration={declaration}
          record={begun}
          onClose={() => setDeleting(false)}
          onDeleted={close}
        />
      )}
    </div>
  );
}
