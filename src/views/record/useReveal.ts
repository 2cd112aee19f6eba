import { useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { pathIn } from '../../paths.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { toSearch } from '../list/params.ts';
import { useListUnder } from '../list/rowList.ts';

/** Turns the list to a new row. The server decides where that goes, so its place has to be looked up. */
export function useReveal({ role, name, createFields }: Declaration): (added: Row) => Promise<void> {
  const api = useApi();
  const navigate = useNavigate();
  const perPage = useListUnder()?.params.perPage;
  const pathname = pathIn(role, name);

  return async (added) => {
    if (!perPage) return;
    const { data } = await api.getAll(name);
    // The reply to a create may have no id.
    const isAdded = (row: Row): boolean =>
      row.id === added.id || createFields.every(({ text }) => text(row) === text(added));
    const index = data.findLastIndex(isAdded);
    if (index < 0 || location.pathname !== pathname) return;
    const search = toSearch({ page: Math.floor(index / perPage) + 1, perPage });
    await navigate({ pathname, search }, { replace: true });
  };
}
