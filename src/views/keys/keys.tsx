/** The single keys of a screen that is worked one item at a time. */
import KeyboardIcon from '@mui/icons-material/KeyboardOutlined';
import { Box, Button, FormControlLabel, IconButton, Switch, Typography } from '@mui/material';
import { useStore } from 'ra-core';
import type { ReactElement } from 'react';
import { useShortcuts } from '../../hooks/useShortcuts.ts';
import { useTranslate, type MessageKey } from '../../i18n/index.ts';
import { Key } from '../../ui/Key.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';

export const useKeysAreOn = (): [boolean, (isOn: boolean) => void] =>
  useStore<boolean>('review.keysAreOn', true);

export function useKeys(commands: Record<string, () => unknown>, isOn: boolean): void {
  // A key that is held down must not decide items that the admin has not seen.
  const shortcuts = Object.entries(commands).map(([key, command]) => {
    const press = ({ repeat }: KeyboardEvent): void => void ((!repeat || 'jk'.includes(key)) && command());
    return [key, press] as const;
  });
  useShortcuts(Object.fromEntries(shortcuts), { isOn });
}

export function KeysSwitch({ onShowKeys }: { onShowKeys: () => void }): ReactElement {
  const translate = useTranslate();
  const [keysAreOn, setKeysOn] = useKeysAreOn();
  return (
    <Box sx={{ display: 'flex', '@media (pointer: coarse) and (max-width: 599px)': { display: 'none' } }}>
      <FormControlLabel
        label={translate('review.keys.switch')}
        control={<Switch checked={keysAreOn} onChange={(_event, isOn) => setKeysOn(isOn)} />}
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{ ml: 0, mr: 1 }}
      />
      <IconButton
        aria-label={translate('review.keys.list')}
        title={translate('review.keys.hint')}
        onClick={onShowKeys}
      >
        <KeyboardIcon />
      </IconButton>
    </Box>
  );
}

interface KeysDialogProps {
  keys: readonly { key: string; does: MessageKey }[];
  note: string;
  onClose: () => void;
}

export function KeysDialog({ keys, note, onClose }: KeysDialogProps): ReactElement {
  const translate = useTranslate();
  return (
    <Modal title={translate('review.keys.title')} closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <PlainTable
          label={translate('review.keys.table')}
          header={[translate('review.keys.key'), translate('review.keys.does')]}
          rows={keys.map(({ key, does }) => [<Key key={key}>{key}</Key>, translate(does)])}
        />
        <Typography variant="body2" color="textSecondary">
          {note}
        </Typography>
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.close')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
