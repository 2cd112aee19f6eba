import DarkModeIcon from '@mui/icons-material/DarkModeOutlined';
import LightModeIcon from '@mui/icons-material/LightModeOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import { IconButton, useColorScheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { Logo } from '../ui/Logo.tsx';
import { UserButton } from './UserButton.tsx';
import './TopBar.css';

interface TopBarProps {
  skipLink: ReactNode;
  toggle: { label: string; isExpanded: boolean; onClick: () => void };
  search: ReactNode;
  beforeLogOut: () => Promise<void>;
}

export function TopBar({ skipLink, toggle, search, beforeLogOut }: TopBarProps): ReactElement {
  const translate = useTranslate();
  return (
    <header className="TopBar">
      {skipLink}
      <IconButton aria-label={toggle.label} aria-expanded={toggle.isExpanded} onClick={toggle.onClick}>
        <MenuIcon />
      </IconButton>
      <div className="brand words">
        <Logo size={26} />
        <span>{translate('shell.name')}</span>
      </div>
      <div className="gap" />
      {search}
      <ThemeSwitch />
      <UserButton beforeLogOut={beforeLogOut} />
    </header>
  );
}

function ThemeSwitch(): ReactElement {
  const translate = useTranslate();
  const { colorScheme, setMode } = useColorScheme();
  const other = colorScheme === 'dark' ? 'light' : 'dark';
  const label = translate(other === 'dark' ? 'shell.toDark' : 'shell.toLight');
  // Switching to what the system has means following the system again.
  const switchTheme = (): void =>
    setMode(matchMedia(`(prefers-color-scheme: ${other})`).matches ? 'system' : other);
  return (
    <IconButton aria-label={label} title={label} onClick={switchTheme}>
      {other === 'dark' ? <DarkModeIcon /> : <LightModeIcon />}
    </IconButton>
  );
}
