import { endpointOf, isResourceName } from '../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../dataProvider/index.ts';
import type { Role } from '../dataProvider/records.ts';
import { HOME_PATHS, pathIn } from '../paths.ts';
import { parseListParams } from '../views/list/params.ts';
import { isForApi } from '../views/list/request.ts';
import { statsKey } from '../views/reads/queryKeys.ts';

/** The first screen's data, asked for before React has loaded, and the query that is to have it. */
export interface HeadStart {
  queryKey: unknown[];
  reply: Promise<unknown>;
}

export function beginHeadStart(
  api: CampusDataProvider,
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
): HeadStart | undefined {
  const begin = (queryKey: unknown[], reply: Promise<unknown>): HeadStart => {
    // Nobody takes the reply if the visitor turns out not to be signed in.
    reply.catch(() => undefined);
    return { queryKey, reply };
  };

  const role = (Object.keys(HOME_PATHS) as Role[]).find((key) => HOME_PATHS[key] === pathname);
  if (role) return begin(statsKey(role), api.getStats(role));

  const name = pathname.slice(pathname.lastIndexOf('/') + 1);
  if (!isResourceName(name) || pathname !== pathIn(endpointOf(name).role, name)) return undefined;
  const { page, perPage, filter, sort, only } = parseListParams(search);
  if (sort || only || !isForApi(name, filter)) return undefined;
  const params = { pagination: { page, perPage }, filter };
  // The key that react-admin documents for `useGetList`, with its default order.
  const queryKey = [name, 'getList', { ...params, sort: { field: 'id', order: 'DESC' } }];
  return begin(queryKey, api.getList(name, params));
}
