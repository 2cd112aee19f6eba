import type { Store } from './Store.ts';

export interface Admin {
  id: string;
  name: string;
  email: string;
}

/** An admin, and the part of the journal that is theirs and their colleagues'. */
export interface Member {
  admin: Admin;
  scope: string;
}

export function saveAdmin({ db }: Store, { scope, admin }: Member): void {
  db.run('INSERT OR REPLACE INTO admins VALUES (?, ?, ?)', [scope, admin.id, JSON.stringify(admin)]);
}

export function findAdmin({ db }: Store, scope: string, id: string): Admin | undefined {
  const row = db.get<{ admin: string }>('SELECT admin FROM admins WHERE scope = ? AND id = ?', [scope, id]);
  return row && (JSON.parse(row.admin) as Admin);
}

export function listAdmins({ db }: Store, scope: string): Admin[] {
  return db
    .all<{ admin: string }>('SELECT admin FROM admins WHERE scope = ?', [scope])
    .map(({ admin }) => JSON.parse(admin) as Admin)
    .sort((a, b) => a.name.localeCompare(b.name));
}
