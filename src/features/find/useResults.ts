import type { SvgIconComponent } from '@mui/icons-material';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import { useQueries } from '@tanstack/react-query';
import { endpointOf } from '../../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { pathIn, PROFILE_PATH } from '../../paths.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';
import { shorten } from '../../ui/words.ts';
import { toSearch } from '../../views/list/params.ts';
import { useScreens } from '../../views/slots/screens.ts';

const RESULTS_PER_LIST = 5;

export interface Result {
  key: string;
  label: string;
  detail?: string;
  icon: SvgIconComponent;
  address: string;
}

export interface Results {
  groups: { label: string; results: Result[] }[];
  isSearching: boolean;
  failed: { label: string; retry: () => unknown }[];
}

const includes = (words: string, wanted: string): boolean =>
  words.toLowerCase().includes(wanted.toLowerCase());

async function searchList(
  api: CampusDataProvider,
  list: Declaration,
  search: string,
  signal: AbortSignal,
): Promise<Result[]> {
  const { name, role, icon, fields, nameOf } = list;
  const { searchBy } = endpointOf(name);
  // A list that the API cannot search is short, so it is searched here.
  const { data, total }: { data: Row[]; total?: number } = await (searchBy
    ? api.getList(name, { pagination: { page: 1, perPage: RESULTS_PER_LIST }, filter: { search }, signal })
    : api.getAll(name, { signal }));
  const rows = searchBy
    ? data
    : data.filter((row) => fields.some((field) => includes(field.text(row), search)));

  const addressOf = (term: string, only?: string): string =>
    pathIn(role, name) + toSearch({ filter: searchBy ? { search: term } : {}, only });
  const results = rows.slice(0, RESULTS_PER_LIST).map((row): Result => ({
    key: `${name}/${row.id}`,
    label: nameOf(row),
    detail: shorten(fields[1]?.text(row) ?? ''),
    icon,
    address: addressOf(text(row[searchBy ?? '']) || search, isServerId(row.id) ? row.id : undefined),
  }));
  const all = { key: name, label: `See all ${total} in ${list.label}`, icon, address: addressOf(search) };
  return total !== undefined && total > results.length ? [...results, all] : results;
}

/** Screens match what is `typed` at once. Lists are asked for `applied`, which follows when typing stops. */
export function useResults(typed: string, applied: string): Results {
  const { role } = useAdmin();
  const api = useApi();
  const { tools, lists: listScreens } = useScreens();
  const isCurrent = typed === applied;
  const lists = applied !== '' && isCurrent ? resourcesOf(role) : [];
  const queries = useQueries({
    queries: lists.map((list) => ({
      queryKey: ['search', list.name, applied],
      queryFn: ({ signal }: { signal: AbortSignal }) => searchList(api, list, applied, signal),
      refetchOnWindowFocus: false,
      gcTime: 0,
    })),
  });

  const screens = [...tools, ...listScreens, { label: 'Profile', path: PROFILE_PATH, icon: ProfileIcon }]
    .filter(({ label }) => includes(label, typed) || includes(label.replace('&', 'and'), typed))
    .map(({ label, path, icon }) => ({ key: path, label, icon, address: path }));
  const answers = queries.map((query, index) => ({ label: lists[index]?.label ?? '', query }));
  return {
    groups: [
      { label: 'Screens', results: screens },
      ...answers.map(({ label, query }) => ({ label, results: query.data ?? [] })),
    ].filter(({ results }) => results.length > 0),
    isSearching: !isCurrent || queries.some(({ isFetching }) => isFetching),
    failed: answers
      .filter(({ query }) => query.isError)
      .map(({ label, query }) => ({ label, retry: query.refetch })),
  };
}
