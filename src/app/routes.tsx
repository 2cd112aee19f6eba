import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import type { Role } from '../dataProvider/records.ts';
import { NotFound } from '../ui/NotFound.tsx';
import { CONSOLE_PATH, HOME_PATHS, PROFILE_PATH, SIGN_IN_PATH } from '../paths.ts';
import { deferredPage } from '../ui/deferredPage.tsx';
import { CrashNotice } from '../ui/Notice.tsx';
import { type Feature } from '../views/slots/feature.ts';
import { extendedLists } from '../views/slots/screens.ts';
import { resourceRoute } from './resources.tsx';

const Dashboard = deferredPage(async () => (await import('../pages/dashboard/Dashboard.tsx')).Dashboard);
const Profile = deferredPage(async () => (await import('../pages/profile/Profile.tsx')).Profile);

/** Only this role's screens exist. The other role's branch leads home. */
export function routesFor(role: Role, features: Feature[], Shell: ComponentType): RouteObject[] {
  const home = HOME_PATHS[role];
  const otherBranches = Object.values(HOME_PATHS).flatMap((path) => (path === home ? [] : `${path}/*`));
  const screens: RouteObject[] = [
    { path: home, Component: Dashboard },
    ...features.flatMap(({ routes }) => routes?.(role) ?? []),
    { path: PROFILE_PATH, Component: Profile },
    ...extendedLists(features, role).map(resourceRoute),
    ...[SIGN_IN_PATH, CONSOLE_PATH, ...otherBranches].map((path) => ({
      path,
      element: <Navigate to={home} replace />,
    })),
    { path: '*', Component: NotFound },
  ];
  // The inner boundary keeps the shell standing when a screen fails.
  return [
    {
      Component: Shell,
      ErrorBoundary: CrashNotice,
      children: [{ ErrorBoundary: CrashNotice, children: screens }],
    },
  ];
}
