import CloseIcon from '@mui/icons-material/Close';
import { Box, Drawer, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { Logo } from '../ui/Logo.tsx';
import { TOP_BAR_HEIGHT, wrappingRow } from '../ui/styles.ts';
import { Sidebar } from './Sidebar.tsx';

export function SidebarDrawer({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Drawer
      open
      onClose={onClose}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-label': 'Menu',
          sx: { width: 280, a: { height: 44 } },
        },
      }}
    >
      <Box sx={{ ...wrappingRow, minHeight: TOP_BAR_HEIGHT, pl: 2, pr: 1, fontWeight: 600 }}>
        <Logo />
        Campus Admin
        <IconButton aria-label="Close menu" onClick={onClose} sx={{ ml: 'auto' }}>
          <CloseIcon />
        </IconButton>
      </Box>
      <Sidebar onChoose={onClose} />
    </Drawer>
  );
}
