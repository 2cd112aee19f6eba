import { and, eq, exists, or, sql, type SQL } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import * as tables from '../db/schema.ts';
import type { Call } from './call.ts';
import * as collections from './collections.ts';

const { users } = tables;

/** A picture belongs to the records that show it, so an admin may read it only where they may read one of those. */
export function maySeePicture({ db, admin }: Pick<Call, 'db' | 'admin'>, url: string): boolean {
  const shownIn = (column: SQLiteColumn, scope: SQL | undefined): SQL =>
    exists(
      db
        .select({ one: sql`1` })
        .from(column.table)
        .where(and(scope, eq(column, url))),
    );

  const places =
    admin.role === 'superAdmin'
      ? [shownIn(users.profilePicture, collections.collegeAdmins.scope(admin))]
      : [
          shownIn(tables.events.eventImage, collections.events.scope(admin)),
          shownIn(tables.forums.forumImage, collections.forums.scope(admin)),
          shownIn(tables.marketplaceItems.marketImage, collections.marketplaceItems.scope(admin)),
          shownIn(tables.lostAndFoundItems.lostfoundImage, collections.lostAndFoundItems.scope(admin)),
          shownIn(users.profilePicture, sql`${users.universityId} = ${admin.universityId}`),
        ];
  return url === admin.profilePicture || db.get(sql`select 1 where ${or(...places)}`) !== undefined;
}
