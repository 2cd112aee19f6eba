/** What a write to the platform means, by the endpoint table. */
import { calls, endpointOf, endpoints, isResourceName } from '../../../src/dataProvider/endpoints.ts';
import type { Action } from '../store/entries.ts';
import { ACCOUNT_LISTS, isAccount } from '../store/subject.ts';
import type { Context } from './context.ts';

export interface Call {
  /** A decision is an approval or a rejection, as its body says. */
  kind: Exclude<Action, 'approve' | 'reject'> | 'decide';
  resource: string;
  /** The only fields of its body that are kept. */
  fields: readonly string[];
  recordId?: string | undefined;
  /** A row action's name in the table. */
  verb?: string;
}

export interface Route extends Call {
  method: string;
  /** Its path, in lower case, before the id and after it. There is no `suffix` where there is no id. */
  prefix: string;
  suffix: string | undefined;
}

/** Sign-in, log-out and the profile. They pass unrecorded, and may change who a session is. */
export const isSessionCall = (path: string): boolean =>
  /^\/auth\//i.test(path) || path.toLowerCase() === calls.updateProfile;

/** `studentApproval` is the operator's path for that call, which counts beside the table's. */
export function listRoutes(studentApproval?: string): Route[] {
  const routes: Route[] = [];
  const guesses: Route[] = [];
  for (const resource of Object.keys(endpoints)) {
    const { create, update, approve, approveIsGuess, delete: remove, actions = {} } = endpointOf(resource);
    const route = (
      kind: Call['kind'],
      method: string,
      path?: string,
      fields: readonly string[] = [],
    ): Route[] => {
      const [prefix = '', suffix] = path?.toLowerCase().replace(/\/$/, '').split('{id}') ?? [];
      return path ? [{ kind, resource, fields, method, prefix, suffix }] : [];
    };
    routes.push(
      ...route('create', 'POST', create?.path, create?.body),
      ...route('update', 'PUT', update?.path, update?.body),
      ...route('delete', 'DELETE', remove),
      ...Object.entries(actions).flatMap(([verb, { method = 'PUT', path, body = {} }]) =>
        route('update', method, path, Object.keys(body)).map((one) => ({ ...one, verb })),
      ),
    );
    (approveIsGuess ? guesses : routes).push(...route('decide', 'PUT', approve, ['status']));
    if (approveIsGuess) guesses.push(...route('decide', 'PUT', studentApproval, ['status']));
  }
  // Of two lists that share a call, the one for which it is specified comes first.
  return [...routes, ...guesses];
}

/** The path decides. The context only chooses among the lists that share it, and places a call that is not listed. */
export function findCall(routes: Route[], method: string, path: string, context: Context): Call {
  const matches = routes.flatMap(
    (route) => (route.method === method && match(route, path, context.id)) || [],
  );
  const { resource = '' } = context;
  const call = matches.find((one) => one.resource === resource) ?? matches[0];
  if (!call) return unlistedCall(method, path, context);
  return [call.resource, resource].every((name) => ACCOUNT_LISTS.includes(name))
    ? { ...call, resource }
    : call;
}

function match(route: Route, path: string, namedId: string | undefined): Call | undefined {
  const { prefix, suffix } = route;
  if (suffix === undefined) return path.toLowerCase() === prefix ? route : undefined;

  const recordId = path.slice(prefix.length, path.length - suffix.length);
  const fits = path.toLowerCase() === prefix + recordId.toLowerCase() + suffix;
  // With a slash it is a longer route, unless that is the very id that the console escaped.
  const isId = recordId !== '' && (!recordId.includes('/') || recordId === namedId);
  return fits && isId ? { ...route, recordId } : undefined;
}

/**
 * Its body may hold anything, so only a status is kept. It never passes for the deletion of a listed record, or a
 * decision on one: under such a list it is a row action, with a verb of its own.
 */
function unlistedCall(method: string, path: string, { resource = 'other', id, verb }: Context): Call {
  const recordId = id ?? (method === 'POST' ? undefined : path.split('/').at(-1));
  const call = { resource, recordId, fields: ['status'] };
  if (verb) return { ...call, kind: 'update' };

  const kind = method === 'POST' ? 'create' : method === 'DELETE' ? 'delete' : 'decide';
  return { ...call, kind, resource: isResourceName(resource) || isAccount(resource) ? 'other' : resource };
}
