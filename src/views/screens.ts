import type { SvgIconComponent } from '@mui/icons-material';
import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import ReviewIcon from '@mui/icons-material/TaskAlt';
import { createContext } from 'react';
import type { Role } from '../dataProvider/records.ts';
import { HOME_PATHS, pathIn, reviewPath } from '../paths.ts';
import { resourcesOf } from '../resources/index.ts';

export interface Screen {
  label: string;
  path: string;
  icon: SvgIconComponent;
}

/** By the screen's path. */
export type MenuCounts = Record<string, { count: number; meaning: 'pending' | 'new' } | undefined>;

export const MenuCountsContext = createContext<MenuCounts>({});

export const screensOf = (role: Role): Screen[] => [
  { label: 'Dashboard', path: HOME_PATHS[role], icon: DashboardIcon },
  { label: 'Review', path: reviewPath(role), icon: ReviewIcon },
  ...resourcesOf(role).map(({ label, name, icon }) => ({ label, path: pathIn(role, name), icon })),
];
