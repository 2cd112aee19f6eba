import { resolve } from 'node:path';
import type { RunningServer } from '../server/http/site.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, startLocalServer } from '../server/demo/index.ts';
import { startProxyServer } from '../server/proxy/index.ts';
import { consoleDir } from './package.ts';

export interface ServeOptions {
  port: number;
  data: string;
  students?: number;
  api?: string;
  host?: string;
}

export async function serve({ port, data, students, api, host = '127.0.0.1' }: ServeOptions): Promise<void> {
  if (api) {
    const server = await startProxyServer({ platform: api, consoleDir, host, port });
    closeOnSignal(server);
    console.log(`Campus Admin is at ${server.url}\nCalls to /api go to ${api}/api`);
    return;
  }

  const server = await startLocalServer({ port, dataDir: data, consoleDir, students });
  closeOnSignal(server);
  if (students !== undefined && !server.seeded) {
    console.warn(
      `--students was ignored, because ${data} already holds data. Name a new folder with --data.`,
    );
  }
  console.log(`Campus Admin is at ${server.url}\nIts data is in ${resolve(data)}\n\n${demoSignIns()}`);
}

export function demoSignIns(): string {
  const accounts = DEMO_ACCOUNTS.map(({ email, about }) => `  ${email.padEnd(26)}${about}`);
  return [`Demo sign-ins, all with the password ${DEMO_PASSWORD}`, ...accounts].join('\n');
}

function closeOnSignal(server: RunningServer): void {
  // Not `once`: under npm, Ctrl-C arrives twice, from the terminal and passed on.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
}
