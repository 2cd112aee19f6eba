import { CoreAdminContext, ResourceDefinitionContextProvider, type DataProvider } from 'ra-core';
import type { ReactElement } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router';
import type { CampusAuthProvider } from '../authProvider.ts';
import type { Admin, Session } from '../dataProvider/session.ts';
import type { HttpOptions } from '../dataProvider/http.ts';
import { createDataProvider } from '../dataProvider/index.ts';
import type { Role } from '../dataProvider/records.ts';
import { eraseDrafts } from '../timeline/drafts.ts';
import { useSettleDecisions } from '../features/review/DecisionsProvider.tsx';
import { adminStore } from './adminStore.ts';
import type { HeadStart } from './headStart.ts';
import { KeptWorkContext, type KeptWork } from '../hooks/keptWork.ts';
import { eraseJobs } from '../jobs/storedJobs.ts';
import { HOME_PATHS } from '../paths.ts';
import { ApiProvider } from './ApiProvider.tsx';
import { changeLanguage, languageIn } from '../i18n/language.ts';
import { i18nProvider } from '../i18n/provider.ts';
import { createQueryClient } from './queryClient.ts';
import { definitionsFor } from './resources.tsx';
import { routesFor } from './routes.tsx';
import { Layout } from '../shell/Layout.tsx';
import { Toasts } from '../shell/Toasts.tsx';
import { FeaturesContext } from '../views/slots/feature.ts';
import { AdminProvider } from './AdminProvider.tsx';
import { draw, type Host } from './draw.tsx';
import { featuresFor } from './features.ts';
import { rememberLanguage } from './lastLanguage.ts';

function FeaturedLayout(): ReactElement {
  return <Layout beforeLogOut={useSettleDecisions()} />;
}

/** Turns the page to the language that this admin chose. One that cannot be fetched leaves the one that is there. */
export async function loadLanguageOf(admin: Admin): Promise<void> {
  const locale = languageIn(adminStore(admin.id));
  rememberLanguage(locale);
  await changeLanguage(locale).catch(console.error);
}

interface ConsoleOptions {
  authProvider: CampusAuthProvider;
  connection: HttpOptions;
  admin: Admin;
  headStart: HeadStart | undefined;
  keptWork: KeptWork | undefined;
  /** What the server said at sign-in, if this is one. */
  greeting: () => string | undefined;
}

export interface OpenConsole {
  adminId: string;
  role: Role;
  /** Gives back what the admin had open and typed. */
  close: (session: Session) => KeptWork;
}

/** One admin's console. Nothing that it holds is shared with the next admin's. */
export function openConsole(host: Host, options: ConsoleOptions): OpenConsole {
  const { authProvider, connection, admin, headStart, keptWork = new Map(), greeting } = options;
  let isOpen = true;
  const dataProvider = createDataProvider({ ...connection, canSend: () => isOpen });
  const queryClient = createQueryClient(headStart, (error) => authProvider.checkError(error));
  const store = adminStore(admin.id);
  const definitions = definitionsFor(admin.role);
  const features = featuresFor(dataProvider.hasJournal);
  const featuredLayout = features.reduceRight(
    (inner, { Provider }) => (Provider ? <Provider>{inner}</Provider> : inner),
    <FeaturedLayout />,
  );

  function Shell(): ReactElement {
    return (
      <CoreAdminContext
        basename={HOME_PATHS[admin.role]}
        authProvider={authProvider}
        // Its own types are narrower than react-admin's, which take any name and record.
        dataProvider={dataProvider as unknown as DataProvider}
        i18nProvider={i18nProvider}
        queryClient={queryClient}
        store={store}
      >
        <ResourceDefinitionContextProvider definitions={definitions}>
          <ApiProvider>
            <FeaturesContext value={features}>{featuredLayout}</FeaturesContext>
          </ApiProvider>
        </ResourceDefinitionContextProvider>
        <Toasts greeting={greeting} />
      </CoreAdminContext>
    );
  }
  const router = createBrowserRouter(routesFor(admin.role, features, Shell));
  const unmount = draw(
    host,
    <AdminProvider authProvider={authProvider} admin={admin}>
      <KeptWorkContext value={keptWork}>
        <RouterProvider router={router} useTransitions={false} />
      </KeptWorkContext>
    </AdminProvider>,
  );

  return {
    adminId: admin.id,
    role: admin.role,
    close(session) {
      isOpen = false;
      // Unmounting empties the map.
      const kept = new Map(keptWork);
      unmount();
      router.dispose();
      queryClient.clear();
      if (session.state === 'loggedOut') {
        eraseJobs(store);
        eraseDrafts(store);
      }
      return kept;
    },
  };
}
