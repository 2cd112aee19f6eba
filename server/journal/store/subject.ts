import { endpointOf, endpoints } from '../../../src/dataProvider/endpoints.ts';

/** They share one approval call, so the server cannot tell their rows apart. */
export const ACCOUNT_LISTS = Object.keys(endpoints).filter((name) => endpointOf(name).holdsAccounts);

export const isAccount = (resource: string): boolean =>
  resource === 'people' || ACCOUNT_LISTS.includes(resource);

/** One name for a row, whichever list it was in. MongoDB takes its ids in either letter case. */
export function subjectOf(resource: string, recordId: string): string {
  const id = /^[\da-f]{24}$/i.test(recordId) ? recordId.toLowerCase() : recordId;
  return `${isAccount(resource) ? 'account' : resource}/${id}`;
}
