import { useMediaQuery } from '@mui/material';
import { useStore } from 'ra-core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Outlet, useLocation, useNavigationType, useParams } from 'react-router';
import { screenOf } from '../paths.ts';
import { TextLink } from '../ui/controls.tsx';
import { deferred, loadDeferred } from '../ui/deferred.tsx';
import { Slot } from '../views/slots/Slot.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';
import { useFocusRescue } from './useFocusRescue.ts';
import './Layout.css';

const SidebarDrawer = deferred(async () => (await import('./SidebarDrawer.tsx')).SidebarDrawer);

/** Long enough for the first screen to have had the network to itself. */
const QUIET_AFTER_MS = 1500;

interface LayoutProps {
  beforeLogOut: () => Promise<void>;
}

export function Layout({ beforeLogOut }: LayoutProps): ReactElement {
  const isNarrow = useMediaQuery('(max-width: 899px)', { noSsr: true });
  const [isCollapsed, setCollapsed] = useStore<boolean>('sidebar.collapsed', false);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  useFocusRescue();

  useEffect(() => {
    const timer = setTimeout(() => void loadDeferred(), QUIET_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const wideLabel = isCollapsed ? 'Expand sidebar' : 'Collapse sidebar';
  return (
    <>
      <TopBar
        skipLink={<SkipLink onSkip={() => main.current?.focus()} />}
        toggle={{
          label: isNarrow ? 'Open sidebar menu' : wideLabel,
          isExpanded: isNarrow ? isDrawerOpen : !isCollapsed,
          onClick: () => (isNarrow ? setDrawerOpen(true) : setCollapsed(!isCollapsed)),
        }}
        search={<Slot name="topBar" />}
        beforeLogOut={beforeLogOut}
      />
      <div className="Layout">
        {!isNarrow && (
          <div className="side" data-collapsed={isCollapsed}>
            <Sidebar isCollapsed={isCollapsed} />
          </div>
        )}
        {isNarrow && isDrawerOpen && <SidebarDrawer onClose={() => setDrawerOpen(false)} />}
        <main ref={main} id="main" tabIndex={-1}>
          <Slot name="notices" />
          <Outlet />
        </main>
      </div>
      <ScrollToTop />
    </>
  );
}

function SkipLink({ onSkip }: { onSkip: () => void }): ReactElement {
  return (
    <TextLink
      href="#main"
      onClick={(event) => {
        event.preventDefault();
        onSkip();
      }}
      className="SkipLink"
    >
      Skip to content
    </TextLink>
  );
}

/** A new screen starts at its top, and so does a new page of rows that is taller than the window. */
function ScrollToTop(): null {
  const { pathname, search } = useLocation();
  // A record opens over its list, which stays where it was.
  const screen = useParams()['*'] === undefined ? pathname : screenOf(pathname);
  const page = new URLSearchParams(search).get('page');
  // Back and Forward return to where the admin was.
  const isReturn = String(useNavigationType()) === 'POP';
  const last = useRef({ screen, page });
  useEffect(() => {
    const isNewScreen = last.current.screen !== screen;
    const isNewPage = last.current.page !== page;
    last.current = { screen, page };
    if (isReturn) return;
    if (isNewScreen || (isNewPage && window.scrollY > window.innerHeight / 2)) window.scrollTo(0, 0);
  }, [isReturn, screen, page]);
  return null;
}
