import CaseIcon from '@mui/icons-material/WorkOutlineOutlined';
import type { ReactNode } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { messageKey } from '../../i18n/index.ts';
import { CASES_PATH } from '../../paths.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import { useRowList } from '../../views/list/rowList.ts';
import type { RecordProps } from '../../views/record/RecordThumbnail.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { NewCases } from './reports/NewCases.ts';
import { withCases } from './reports/withCases.tsx';

/** A function, so that a console without a journal never fetches its code. */
export function createCases(): Feature {
  const inPlace = { placeholder: null };
  const asCard = { placeholder: <div /> };
  const CaseList = deferredPage(async () => (await import('./list/CaseList.tsx')).CaseList);
  const CasePage = deferredPage(async () => (await import('./file/CasePage.tsx')).CasePage);
  const ReportView = deferred<RecordProps>(
    async () => (await import('./reports/ReportCase.tsx')).ReportView,
    inPlace,
  );
  const ListTools = deferred(async () => (await import('./list/ListTools.tsx')).ListTools, inPlace);
  const CaseButton = deferred(async () => (await import('./CaseButton.tsx')).CaseButton, inPlace);
  const RecordButton = deferred(async () => (await import('./CaseButton.tsx')).RecordButton, inPlace);
  const OpenCases = deferred(async () => (await import('./reports/OpenCases.tsx')).OpenCases, asCard);
  const PressingCases = deferred(async () => (await import('./PressingCases.tsx')).PressingCases, asCard);

  const cards = [PressingCases, OpenCases].map(
    (Card) => (): ReactNode => useAdmin().role === 'collegeAdmin' && <Card />,
  );
  const Tools = (): ReactNode => String(useRowList().declaration.name) === 'cases' && <ListTools />;

  const screen = { label: messageKey('cases.label'), path: CASES_PATH, icon: CaseIcon };
  const routes = [
    // One component for both, so that the list stays as it is under the form.
    ...['', '/create'].map((rest) => ({ path: CASES_PATH + rest, Component: CaseList })),
    { path: `${CASES_PATH}/:id/show?`, Component: CasePage },
  ];
  return {
    routes: (role) => (role === 'collegeAdmin' ? routes : []),
    screens: (role) => (role === 'collegeAdmin' ? [screen] : []),
    extendList: (list) => withCases(list, { show: ReportView, menuCount: NewCases }),
    slots: { dashboard: cards, actions: [Tools], caseButton: [CaseButton], recordSections: [RecordButton] },
  };
}
