import { followWrites } from './cache.ts';
import { Writer } from './Writer.ts';
import type { WriteScope } from './WritesContext.ts';

const writers = new WeakMap<WriteScope, Writer>();

/** The console's one writer, which tells the cache and then every listener of what it writes. */
export function writerOf(scope: WriteScope): Writer {
  const { api, hasJournal, client, listeners } = scope;
  const writer =
    writers.get(scope) ??
    new Writer({
      api,
      hasJournal,
      onWritten(written) {
        followWrites(client, written);
        for (const listener of listeners) listener(written);
      },
    });
  writers.set(scope, writer);
  return writer;
}
