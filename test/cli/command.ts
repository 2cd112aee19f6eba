import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Runs `campus-admin` from its source, for the length of one test. */
export function runCommand(args, env = {}) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'cli/main.ts', ...args], {
    env: { ...process.env, PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  /** The address that it prints once it serves. */
  async function address() {
    await Promise.race([once(child.stdout, 'data'), ended]);
    const [url] = /http:\S+/.exec(output.stdout) ?? [];
    if (!url) throw new Error(`The command did not start: ${output.stderr}`);
    return url;
  }

  return { child, ended, address };
}

/** A stand-in for a platform, for the length of one test. */
export async function serveMock(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
