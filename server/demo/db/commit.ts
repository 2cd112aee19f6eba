import { GroupCommit } from '../../sqlite/GroupCommit.ts';
import type { Database } from './open.ts';
import { perDatabase } from './perDatabase.ts';

const commitsOf = perDatabase((db) => new GroupCommit(db.$client, 'The database'));

/** Resolves when `write` is on disk. Writes that arrive together share a flush, and one that is refused is undone alone. */
export function commit<Result>(db: Database, write: () => Result): Promise<Result> {
  return commitsOf(db).commit(() => db.$client.transaction(write));
}
