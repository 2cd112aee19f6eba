import type { Server } from 'node:http';
import type { onRequestHookHandler } from 'fastify';

/** As many as the system queues. */
const MAX_TURNS = 511;

/**
 * Node 20 accepts one connection in each turn of its event loop. Every client that is let in makes the next turn
 * longer, so the last of a burst of 100 would wait for thousands of calls of the others. This holds reads back while
 * connections are arriving, which keeps those turns short.
 */
export function acceptFirst(server: Server): onRequestHookHandler {
  let held: (() => void)[] | undefined;
  let hasArrival = false;

  function endTurn(turn: number): void {
    if (hasArrival && turn < MAX_TURNS) {
      hasArrival = false;
      setImmediate(endTurn, turn + 1);
      return;
    }
    const waiting = held ?? [];
    held = undefined;
    for (const resume of waiting) resume();
  }

  server.on('connection', () => {
    hasArrival = true;
    if (held) return;
    held = [];
    setImmediate(endTurn, 0);
  });

  // A write is never held: a closing tab's connection may end, and take the unread body with it.
  return ({ method }, _reply, done) => (held && method === 'GET' ? void held.push(done) : done());
}
