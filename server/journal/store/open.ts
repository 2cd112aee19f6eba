import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../http/errors.ts';
import type { Connection } from '../../sqlite/Connection.ts';
import { openSqlite } from '../../sqlite/open.ts';
import { migrations } from './migrations.ts';
import { Clock, POSITIONS_PER_MS, type Store } from './Store.ts';
import { fillEmptyIndex, indexEntry } from './terms.ts';
import { fillMissingWords } from './words.ts';

export type Owner = 'demo' | 'platform';

const OTHER_OWNER: Record<Owner, string> = {
  demo: 'it is the demo’s. Name another folder with --data, or leave out --api',
  platform:
    'it holds a real platform’s journal, and not the demo’s. Name that platform with --api, or another folder with --data',
};

export function openStore(dataDir: string, owner: Owner): Store {
  const file = join(dataDir, 'journal.db');
  let db: Connection | undefined;
  try {
    // A demo folder from before there was a journal has none to say so.
    const isOldDemo = existsSync(join(dataDir, 'campus.db')) && !existsSync(file);
    if (isOldDemo && owner === 'platform') throw new Error(OTHER_OWNER.demo);

    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    db = openSqlite(file, migrations);
    claim(db, owner);
    const store = { db, clock: resumeClock(db) };
    fillEmptyIndex(store);
    db.transaction(() => fillMissingWords(store));
    settleUnanswered(store);
    return store;
  } catch (cause) {
    db?.close();
    throw new StartupError(`Cannot use the data folder ${dataDir}: ${(cause as Error).message}`, { cause });
  }
}

/** The demo's passwords are public, so they must never open a real campus's journal. */
function claim(db: Connection, owner: Owner): void {
  const recorded = db.get<{ kind: Owner }>('SELECT kind FROM owner')?.kind;
  if (recorded === owner) return;
  if (recorded !== undefined) throw new Error(OTHER_OWNER[recorded]);
  db.run('INSERT INTO owner (kind, lastRanAt) VALUES (?, ?)', [owner, new Date().toISOString()]);
}

function resumeClock(db: Connection): Clock {
  const sql =
    'SELECT max(reservedPosition, coalesce((SELECT max(position) FROM entries), 0)) AS last FROM owner';
  // The date counts here, so that a restored backup does not take positions back.
  return new Clock(Math.max(db.get<{ last: number }>(sql)?.last ?? 0, Date.now() * POSITIONS_PER_MS));
}

/** These were under way when the last process ended. Their outcome stays unknown. */
function settleUnanswered(store: Store): void {
  const { db, clock } = store;
  const sql = 'UPDATE entries SET position = ? WHERE position IS NULL RETURNING id';
  db.transaction(() =>
    db.all<{ id: number }>(sql, [clock.next()]).forEach(({ id }) => indexEntry(store, id)),
  );
}
