import CloseIcon from '@mui/icons-material/Close';
import { Box, Drawer, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { Logo } from '../ui/Logo.tsx';
import { TOP_BAR_HEIGHT, wrappingRow } from '../ui/styles.ts';
import { Sidebar } from './Sidebar.tsx';

export function SidebarDrawer({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  return (
    <Drawer
      open
      onClose={onClose}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-label': translate('shell.sidebar.drawer'),
          sx: { width: 280, a: { height: 44 } },
        },
      }}
    >
      <Box sx={{ ...wrappingRow, minHeight: TOP_BAR_HEIGHT, pl: 2, pr: 1, fontWeight: 'bold' }}>
        <Logo />
        {translate('shell.name')}
        <IconButton aria-label={translate('shell.sidebar.close')} onClick={onClose} sx={{ ml: 'auto' }}>
          <CloseIcon />
        </IconButton>
      </Box>
      <Sidebar onChoose={onClose} />
    </Drawer>
  );
}
