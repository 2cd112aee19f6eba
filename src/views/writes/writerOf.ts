import { writeFollower } from './cache.ts';
import { Writer } from './Writer.ts';
import type { WriteScope } from './WritesContext.ts';

const writers = new WeakMap<WriteScope, Writer>();

function createWriter({ api, hasJournal, client, listeners, knownRepliesRef }: WriteScope): Writer {
  const follow = writeFollower(client);
  return new Writer({
    api,
    hasJournal,
    knownReplies: (target) => knownRepliesRef.current?.(target),
    onWritten(written) {
      follow(written);
      for (const listener of listeners) listener(written);
    },
  });
}

/** The console's one writer, which tells the cache and then every listener of what it writes. */
export function writerOf(scope: WriteScope): Writer {
  const writer = writers.get(scope) ?? createWriter(scope);
  writers.set(scope, writer);
  return writer;
}
