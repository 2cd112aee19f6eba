import { useEvent } from 'ra-core';
import { memo, use, useId, type ReactElement } from 'react';
import { matchPath, useLocation, useNavigate } from 'react-router';
import { useAdmin } from '../hooks/useAdmin.ts';
import { grouped, useTranslate } from '../i18n/index.ts';
import { HOME_PATHS, screenOf } from '../paths.ts';
import { followLink } from '../ui/followLink.ts';
import { MenuCountsContext, useScreens } from '../views/slots/screens.ts';
import { sidebarGroups } from './sidebarGroups.ts';
import './Sidebar.css';

interface SidebarProps {
  isCollapsed?: boolean;
  onChoose?: () => void;
}

export function Sidebar({ isCollapsed = false, onChoose }: SidebarProps): ReactElement {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const go = useEvent((path: string) => {
    void navigate(path, { replace: path === pathname + search });
    onChoose?.();
  });
  return <Menu isCollapsed={isCollapsed} pathname={screenOf(pathname)} go={go} />;
}

interface MenuProps {
  isCollapsed: boolean;
  pathname: string;
  go: (path: string) => void;
}

/** Apart, so that turning a page or typing a search does not redraw it. */
const Menu = memo(function Menu({ isCollapsed, pathname, go }: MenuProps): ReactElement {
  const translate = useTranslate();
  const { role } = useAdmin();
  const counts = use(MenuCountsContext);
  const { tools, lists } = useScreens();
  const groups = sidebarGroups(tools, lists);
  const id = useId();
  return (
    <nav className="Sidebar" aria-label={translate('shell.sidebar.label')} data-collapsed={isCollapsed}>
      <ul>
        {groups.flat().map(({ path, icon: Icon, ...screen }, index) => {
          const label = translate.declared(screen.label);
          const { count = 0, meaning } = counts[path] ?? {};
          const countWords = meaning && translate(`shell.sidebar.${meaning}`, { count });
          return (
            <li
              key={path}
              className={
                index > 0 && groups.some(([first]) => first?.path === path) ? 'begins-group' : undefined
              }
            >
              <a
                href={path}
                aria-current={
                  matchPath({ path, end: path === HOME_PATHS[role] }, pathname) ? 'page' : undefined
                }
                title={isCollapsed ? label : undefined}
                aria-describedby={count > 0 ? id + index : undefined}
                onClick={(event) => followLink(event, () => go(path))}
              >
                <Icon fontSize="small" />
                <span className="label">{label}</span>{' '}
                {count > 0 && (
                  // The count describes the link and is no part of its name, which so stays the same.
                  <span aria-hidden title={countWords} className="count" data-meaning={meaning}>
                    {grouped(count)}
                  </span>
                )}
              </a>
              {count > 0 && (
                <span hidden id={id + index}>
                  {countWords}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </nav>
  );
});
