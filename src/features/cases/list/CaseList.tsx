import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import type { Category } from '../../../dataProvider/journal/caseFile.ts';
import type { Colleague } from '../../../dataProvider/journal/entries.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { CASES_PATH, filteredPath } from '../../../paths.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Spinner } from '../../../ui/Spinner.tsx';
import { List } from '../../../views/list/List.tsx';
import { countQuery } from '../../../views/reads/countQuery.ts';
import { useClose } from '../../../views/record/useClose.ts';
import { NewCaseDialog } from '../NewCaseDialog.tsx';
import { declareCases } from './declaration.tsx';

export function CaseList(): ReactElement {
  const isAdding = useMatch(`${CASES_PATH}/create`) !== null;
  const categories = useGetList<Category>('case-categories');
  const admins = useGetList<Colleague>('colleagues', { filter: { withGone: true } });
  const declaration = useMemo(
    () => declareCases(categories.data ?? [], admins.data ?? []),
    [categories.data, admins.data],
  );
  // A filter in the address would be dropped if its options were not known yet.
  if (!categories.isFetched || !admins.isFetched) return <Spinner />;
  return (
    <List declaration={declaration}>
      <NewReports />
      {isAdding && <FromNothing />}
    </List>
  );
}

function FromNothing(): ReactNode {
  const { isClosed, close } = useClose({ role: 'collegeAdmin', name: 'cases' });
  return !isClosed && <NewCaseDialog draftId="" onClose={close} />;
}

/** The list must not look complete while reports wait that have no case yet. */
function NewReports(): ReactNode {
  const translate = useTranslate();
  const filter = { state: 'new' };
  const api = useApi();
  const count = useQuery(countQuery(api, REPORTS, filter)).data?.total;
  const neglected = useQuery(countQuery(api, REPORTS, { isNeglected: true })).data?.total ?? 0;
  if (!count) return null;
  const see = (
    <Button
      size="small"
      variant="outlined"
      color="inherit"
      component={Link}
      to={filteredPath('collegeAdmin', REPORTS, filter)}
    >
      {translate('cases.openCases.seeReports')}
    </Button>
  );
  return (
    <Notice tone={neglected > 0 ? 'red' : 'yellow'} role="none" actions={see} sx={{ mt: 1.5 }}>
      {translate('cases.reports.waiting', { count })}{' '}
      {neglected > 0 && <strong>{translate('cases.reports.neglected', { count: neglected })}</strong>}
    </Notice>
  );
}
