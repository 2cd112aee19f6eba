import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import { createContext, use } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { messageKey } from '../../i18n/index.ts';
import { HOME_PATHS, pathIn } from '../../paths.ts';
import { resourcesOf } from '../../resources/index.ts';
import { FeaturesContext, type Screen } from './feature.ts';

/** By the screen's path. */
export type MenuCounts = Record<string, { count: number; meaning: 'pending' | 'new' } | undefined>;

export const MenuCountsContext = createContext<MenuCounts>({});

/** The admin's screens, in the order of the sidebar. */
export function useScreens(): { tools: Screen[]; lists: Screen[] } {
  const { role } = useAdmin();
  return {
    tools: [
      { label: messageKey('pages.dashboard.title'), path: HOME_PATHS[role], icon: DashboardIcon },
      ...use(FeaturesContext).flatMap(({ screens }) => screens?.(role) ?? []),
    ],
    lists: resourcesOf(role).map(({ label, name, icon }) => ({ label, path: pathIn(role, name), icon })),
  };
}
