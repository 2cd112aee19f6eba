import { useMediaQuery } from '@mui/material';
import { useLocaleState, useStore } from 'ra-core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Outlet, useLocation, useNavigationType, useParams } from 'react-router';
import { useTranslate } from '../i18n/index.ts';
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

/** A change of language draws the screen anew. Jobs and held decisions live above it, and carry on. */
export function Layout(props: LayoutProps): ReactElement {
  const [locale] = useLocaleState();
  useFocusRescue();
  return <BarsAndContent key={locale} {...props} />;
}

function BarsAndContent({ beforeLogOut }: LayoutProps): ReactElement {
  const translate = useTranslate();
  const isNarrow = useMediaQuery('(max-width: 899px)', { noSsr: true });
  const [isCollapsed, setCollapsed] = useStore<boolean>('sidebar.collapsed', false);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => void loadDeferred(), QUIET_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const wideLabel = isCollapsed ? 'shell.sidebar.expand' : 'shell.sidebar.collapse';
  return (
    <>
      <TopBar
        skipLink={<SkipLink onSkip={() => main.current?.focus()} />}
        toggle={{
          label: translate(isNarrow ? 'shell.sidebar.open' : wideLabel),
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
  const translate = useTranslate();
  return (
    <TextLink
      href="#main"
      onClick={(event) => {
        event.preventDefault();
        onSkip();
      }}
      className="SkipLink"
    >
      {translate('shell.skip')}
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
