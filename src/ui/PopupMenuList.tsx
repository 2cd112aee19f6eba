import { Menu, MenuItem } from '@mui/material';
import type { ReactElement } from 'react';

interface PopupMenuProps {
  anchor: HTMLElement;
  items: { label: string; onChoose: () => void }[];
  onClose: () => void;
}

export function PopupMenuList({ anchor, items, onClose }: PopupMenuProps): ReactElement {
  const name = anchor.textContent;
  return (
    <Menu
      open
      anchorEl={anchor}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      transitionDuration={0}
      onClose={onClose}
      slotProps={{
        list: { 'aria-label': name },
        paper: { role: 'region', 'aria-label': name, sx: { minWidth: 160 } },
      }}
    >
      {items.map(({ label, onChoose }) => (
        <MenuItem
          key={label}
          onClick={() => {
            onClose();
            onChoose();
          }}
        >
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
