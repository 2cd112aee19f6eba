import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Account } from '../watch/setUp.ts';
import { commit, type Database } from './db/open.ts';
import { universities, users } from './db/schema.ts';
import { hashPassword } from './passwords.ts';

const DOMAIN = 'north.example';
const EMAIL = `watch@${DOMAIN}`;

/** Main Campus's watch account, with a new password that only this process knows. None if that campus was deleted. */
export async function openWatchAccount(db: Database): Promise<Account[]> {
  const campus = db.select().from(universities).where(eq(universities.emailDomain, DOMAIN)).get();
  if (!campus) return [];
  const password = randomUUID();
  const passwordHash = await hashPassword(password);
  await commit(db, () =>
    db
      .insert(users)
      .values({
        email: EMAIL,
        passwordHash,
        firstName: 'Campus',
        lastName: 'Watch',
        role: 'collegeAdmin',
        status: 'approved',
        universityId: campus._id,
        campus: campus.campus,
        createdAt: campus.createdAt,
      })
      .onConflictDoUpdate({ target: users.email, set: { passwordHash } })
      .run(),
  );
  return [{ email: EMAIL, password }];
}
