import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import { createContext, use } from 'react';
import { type Role } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { messageKey } from '../../i18n/index.ts';
import { HOME_PATHS, pathIn } from '../../paths.ts';
import { type Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';
import { FeaturesContext, type Feature, type Screen } from './feature.ts';

/** By the screen's path. */
export type MenuCounts = Record<string, { count: number; meaning: 'pending' | 'new' } | undefined>;

export const MenuCountsContext = createContext<MenuCounts>({});

/** The admin's screens. */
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

/** A role's lists, with what the features add to them. */
export const extendedLists = (features: Feature[], role: Role): Declaration[] =>
  resourcesOf(role).map((list) => features.reduce((so, { extendList }) => extendList?.(so) ?? so, list));
