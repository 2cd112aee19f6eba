import DarkModeIcon from '@mui/icons-material/DarkModeOutlined';
import LightModeIcon from '@mui/icons-material/LightModeOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import { Box, IconButton, useColorScheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../ui/Logo.tsx';
import { TOP_BAR_HEIGHT } from '../ui/styles.ts';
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
  height: TOP_BAR_HEIGHT,
  px: { xs: 0.5, sm: 1.5 },
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
};

export function TopBar({ skipLink, toggle, search, beforeLogOut }: TopBarProps): ReactElement {
  return (
    <Box component="header" sx={bar}>
      {skipLink}
      <IconButton aria-label={toggle.label} aria-expanded={toggle.isExpanded} onClick={toggle.onClick}>
        <MenuIcon />
      </IconButton>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.25,
          mr: 'auto',
          fontWeight: 700,
          whiteSpace: 'nowrap',
        }}
      >
        <Logo />
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          Campus Admin
        </Box>
      </Box>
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
