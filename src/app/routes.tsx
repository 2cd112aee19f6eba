import { Resource } from 'ra-core';
import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import type { Role } from '../dataProvider/records.ts';
import { Dashboard } from '../pages/dashboard/Dashboard.tsx';
import { NotFound } from '../ui/NotFound.tsx';
import { CONSOLE_PATH, HOME_PATHS, pathIn, PROFILE_PATH, SIGN_IN_PATH } from '../paths.ts';
import type { Declaration } from '../resources/declaration.ts';
import { resourcesOf } from '../resources/index.ts';
import { deferredPage } from '../ui/deferredPage.tsx';
import { CrashNotice } from '../ui/Notice.tsx';
import { List } from '../views/list/List.tsx';
import { features } from './features.ts';

const Profile = deferredPage(async () => (await import('../pages/profile/Profile.tsx')).Profile);
const DETAIL_PAGES: Record<string, ComponentType> = {
  universities: deferredPage(async () => (await import('../pages/UniversityDetail.tsx')).UniversityDetail),
};

function resourceRoutes(declaration: Declaration): RouteObject[] {
  const { name, role, icon, label, nameOf } = declaration;
  const path = pathIn(role, name);
  const resource = (
    <Resource
      key={name}
      name={name}
      icon={icon}
      options={{ label }}
      recordRepresentation={nameOf}
      list={<List declaration={declaration} />}
    />
  );
  return [
    { path: `${path}/*`, element: resource },
    { path: `${path}/:id`, Component: DETAIL_PAGES[name] ?? NotFound },
    { path: `${path}/:id/:rest/*`, Component: NotFound },
  ];
}

/** Only this role's screens exist. The other role's branch leads home. */
export function routesFor(role: Role, Shell: ComponentType): RouteObject[] {
  const home = HOME_PATHS[role];
  const otherBranches = Object.values(HOME_PATHS).flatMap((path) => (path === home ? [] : `${path}/*`));
  const screens: RouteObject[] = [
    { path: home, Component: Dashboard },
    ...features.flatMap(({ routes }) => routes?.(role) ?? []),
    { path: PROFILE_PATH, Component: Profile },
    ...resourcesOf(role).flatMap(resourceRoutes),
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
