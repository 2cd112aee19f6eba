// What the console is measured against: its sign-in, Students and dashboard, in stock react-admin.
import { Admin, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { Dashboard } from './Dashboard.tsx';
import { authProvider, dataProvider } from './providers.ts';
import { StudentList } from './StudentList.tsx';

createRoot(document.getElementById('root')!).render(
  <Admin
    requireAuth
    disableTelemetry
    authProvider={authProvider}
    dataProvider={dataProvider}
    dashboard={Dashboard}
  >
    <Resource name="students" list={StudentList} />
  </Admin>,
);
