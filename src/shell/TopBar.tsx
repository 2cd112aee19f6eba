import DarkModeIcon from '@mui/icons-material/DarkModeOutlined';
import LightModeIcon from '@mui/icons-material/LightModeOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import { Box, useColorScheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { Logo } from '../ui/Logo.tsx';
import { TOAST_ROOM, UNDER_TOP_BAR, visuallyHidden } from '../ui/styles.ts';
import { UserButton } from './UserButton.tsx';

interface TopBarProps {
  skipLink: ReactNode;
  toggle: { label: string; isExpanded: boolean; onClick: () => void };
  search: ReactNode;
  beforeLogOut: () => Promise<void>;
}

const bar = {
  position: 'sticky',
  top: 0,
  zIndex: 'appBar',
  display: 'flex',
  alignItems: 'center',
  gap: { xs: 0.25, sm: 1 },
  height: UNDER_TOP_BAR,
  pb: TOAST_ROOM,
  px: { xs: 0.5, sm: 1.5 },
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
  // Toasts are drawn in the bar, and on a narrow screen its words make way for them.
  '@media (max-width: 1199px)': { 'body:has([data-toasts] > *) & .words': visuallyHidden },
};

export function TopBar({ skipLink, toggle, search, beforeLogOut }: TopBarProps): ReactElement {
  return (
    <Box component="header" sx={bar}>
      {skipLink}
      <IconButton aria-label={toggle.label} aria-expanded={toggle.isExpanded} onClick={toggle.onClick}>
        <MenuIcon />
      </IconButton>
      <Box
        className="words"
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.25,
          fontWeight: 700,
          whiteSpace: 'nowrap',
        }}
      >
        <Logo size={26} />
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          Campus Admin
        </Box>
      </Box>
      <Box sx={{ flex: 1 }} />
      {search}
      <ThemeSwitch />
      <UserButton beforeLogOut={beforeLogOut} />
    </Box>
  );
}

function ThemeSwitch(): ReactElement {
  const { colorScheme, setMode } = useColorScheme();
  const other = colorScheme === 'dark' ? 'light' : 'dark';
  // Switching to what the system has means following the system again.
  const switchTheme = (): void =>
    setMode(matchMedia(`(prefers-color-scheme: ${other})`).matches ? 'system' : other);
  return (
    <IconButton
      aria-label={`Switch to ${other} theme`}
      title={`Switch to ${other} theme`}
      onClick={switchTheme}
    >
      {other === 'dark' ? <DarkModeIcon /> : <LightModeIcon />}
    </IconButton>
  );
}
