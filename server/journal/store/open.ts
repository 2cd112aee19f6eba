import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../http/errors.ts';
import type { Connection } from '../../sqlite/Connection.ts';
import { openSqlite } from '../../sqlite/open.ts';
import { Clock } from './Clock.ts';
import { migrations } from './migrations.ts';

export type Owner = 'demo' | 'platform';

export interface Store {
  db: Connection;
  clock: Clock;
}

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
    // An erased copy is overwritten, and not just unlinked.
    db.exec('PRAGMA secure_delete = ON');
    return { db, clock: resumeClock(db) };
  } catch (cause) {
    db?.close();
    throw new StartupError(`Cannot use the data folder ${dataDir}: ${(cause as Error).message}`, { cause });
  }
}

/** The demo's passwords are public, so they must never open a real campus's journal. */
function claim(db: Connection, owner: Owner): void {
  const recorded = db.get<{ kind: Owner }>('SELECT kind FROM owner')?.kind;
  if (recorded === undefined) db.run('INSERT INTO owner (kind) VALUES (?)', [owner]);
  else if (recorded !== owner) throw new Error(OTHER_OWNER[recorded]);
}

function resumeClock(db: Connection): Clock {
  const clock = new Clock(db.get<{ last: number }>('SELECT max(position) AS last FROM entries')?.last ?? 0);
  // These were under way when the last process ended. Their outcome stays unknown.
  db.run('UPDATE entries SET position = ? WHERE position IS NULL', [clock.next()]);
  return clock;
}
