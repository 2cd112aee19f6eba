import type { Colleague } from './entries.ts';

/** By id. Admins who share a name are told apart by their emails. */
export function namesOf(admins: Colleague[]): Map<string, string> {
  const distinct = [...new Map(admins.map((admin) => [admin.id, admin])).values()];
  return new Map(
    distinct.map(({ id, name, email }) => {
      const isShared = distinct.some((other) => other.name === name && other.id !== id);
      return [id, isShared ? `${name} (${email || id})` : name];
    }),
  );
}
