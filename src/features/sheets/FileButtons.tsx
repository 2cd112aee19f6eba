import RosterIcon from '@mui/icons-material/FactCheckOutlined';
import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { memo, useState, type ComponentType, type ReactElement } from 'react';
import { type MessageKey, useTranslate } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { useRowList } from '../../views/list/rowList.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';

const ImportDialog = deferred(async () => (await import('./ImportDialog.tsx')).ImportDialog, {
  onlyWhenUsed: true,
});
const RosterDialog = deferred(async () => (await import('./RosterDialog.tsx')).RosterDialog, {
  onlyWhenUsed: true,
});

interface DialogButtonProps {
  label: MessageKey;
  Icon: ComponentType;
  Dialog: ComponentType<{ onClose: () => void }>;
}

const DialogButton = memo(function DialogButton({ label, Icon, Dialog }: DialogButtonProps): ReactElement {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ActionButton startIcon={<Icon />} onClick={() => setOpen(true)}>
        {translate(label)}
      </ActionButton>
      {isOpen && <Dialog onClose={() => setOpen(false)} />}
    </>
  );
});

export function ImportButton(): ReactElement | null {
  const { uniqueBy, can } = useRowList().declaration;
  return uniqueBy && can.create ? (
    <DialogButton label="sheets.import.button" Icon={UploadIcon} Dialog={ImportDialog} />
  ) : null;
}

export function RosterButton(): ReactElement | null {
  const { hasRoster } = useRowList().declaration;
  return hasRoster ? (
    <DialogButton label="sheets.roster.title" Icon={RosterIcon} Dialog={RosterDialog} />
  ) : null;
}
