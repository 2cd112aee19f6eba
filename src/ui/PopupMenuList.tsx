import { Menu, MenuItem } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface AnchoredMenuProps {
  anchor: HTMLElement;
  /** By default, the words of its button. */
  name?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A menu under its button, mounted while open. */
export function AnchoredMenu({
  anchor,
  name = anchor.textContent,
  onClose,
  children,
}: AnchoredMenuProps): ReactElement {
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
      {children}
    </Menu>
  );
}

interface PopupMenuProps extends Pick<AnchoredMenuProps, 'anchor' | 'onClose'> {
  /** One that `opensMenu` puts another menu in this one's place, and so does not close it. */
  items: { label: string; onChoose: () => void; opensMenu?: boolean }[];
}

export function PopupMenuList({ anchor, items, onClose }: PopupMenuProps): ReactElement {
  return (
    <AnchoredMenu anchor={anchor} onClose={onClose}>
      {items.map(({ label, onChoose, opensMenu }) => (
        <MenuItem
          key={label}
          aria-haspopup={opensMenu ? 'menu' : undefined}
          onClick={() => {
            if (!opensMenu) onClose();
            onChoose();
          }}
        >
          {label}
        </MenuItem>
      ))}
    </AnchoredMenu>
  );
}
