import { endpointOf, isResourceName, type Endpoint } from './endpoints.ts';
import type { Role } from './records.ts';

const CALL_FOR_ACTION = new Map<string, keyof Endpoint>([
  ['list', 'list'],
  ['show', 'list'],
  ['export', 'list'],
  ['create', 'create'],
  ['edit', 'update'],
  ['delete', 'delete'],
  ['approve', 'approve'],
]);

/** A role may do what the endpoint table offers for its own resources, and nothing else. */
export function isAllowed(role: Role, resource: string, action: string): boolean {
  if (resource === 'profile') return action === 'show' || action === 'edit';
  const call = CALL_FOR_ACTION.get(action);
  if (!call || !isResourceName(resource)) return false;
  const endpoint = endpointOf(resource);
  return endpoint.role === role && endpoint[call] !== undefined;
}
