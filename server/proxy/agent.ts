import http from 'node:http';
import https from 'node:https';
import type { Duplex } from 'node:stream';

/** How long a connection may take to open, or lie idle. */
const QUIET_MS = 10_000;

/** Keeps connections to the platform open. Their number has no limit, so calls that hang hold up no others. */
export function createAgent({ protocol }: URL): http.Agent {
  const agent = new (protocol === 'https:' ? https : http).Agent({ keepAlive: true, timeout: QUIET_MS });
  const connect = agent.createConnection.bind(agent);
  agent.createConnection = (...options) => readOnAfterFailedWrite(connect(...options) as Duplex);
  return agent;
}

/**
 * A platform that refuses an upload answers and hangs up while we still write. Node would close the socket over the
 * failed write, with that answer unread. Reading fails too if there is none, so no error is hidden.
 */
function readOnAfterFailedWrite(socket: Duplex): Duplex {
  const write = socket._write.bind(socket);
  const writeMany = socket._writev?.bind(socket);
  socket._write = (chunk, encoding, done) => write(chunk, encoding, () => done());
  socket._writev = (chunks, done) => writeMany?.(chunks, () => done());
  return socket;
}
