import { useEvent } from 'ra-core';
import { useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useRecordLink } from '../record/addresses.ts';

/** Opens the form over the list, for a new record if there is no row. */
export function useOpenForm(declaration: Declaration): (row?: Row) => void {
  const linkTo = useRecordLink(declaration);
  const navigate = useNavigate();
  return useEvent((row?: Row) => {
    const { to, state } = linkTo(row?.id, 'edit');
    void navigate(to, { state });
  });
}
