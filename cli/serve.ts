import { resolve } from 'node:path';
import type { RunningServer } from '../server/http/site.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, startLocalServer } from '../server/demo/index.ts';
import { startProxyServer } from '../server/proxy/index.ts';
import { readSetUp, type SetUp } from '../server/watch/setUp.ts';
import { DEFAULT_EVERY_SECONDS } from '../server/watch/Watch.ts';
import { DEFAULT_DATA } from './arguments.ts';
import { logLine } from './logLine.ts';
import { consoleDir } from './package.ts';

export interface ServeOptions {
  port: number;
  data?: string;
  keepDays?: number;
  students?: number;
  posts?: number;
  api?: string;
  host?: string;
  studentApproval?: string;
  /** The watch's file. */
  watch?: string;
  watchEvery?: number;
}

interface Watching {
  watchSetUp: SetUp | undefined;
  watchEvery: number;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { api, watch, watchEvery = DEFAULT_EVERY_SECONDS } = options;
  const watching = { watchSetUp: watch === undefined ? undefined : await readSetUp(watch), watchEvery };
  await (api ? servePlatform(api, options, watching) : serveDemo(options, watching));
  if (watching.watchSetUp) console.log(describeWatch(watching.watchSetUp, watchEvery));
}

function describeWatch({ accounts, smtp }: SetUp, seconds: number): string {
  const campuses = accounts.length === 1 ? '1 campus' : `${accounts.length} campuses`;
  return `The watch reads ${campuses} every ${seconds} s.${smtp ? '' : ' Its file has no "smtp", so it sends no mail.'}`;
}

async function servePlatform(api: string, options: ServeOptions, watching: Watching): Promise<void> {
  const { port, data, keepDays, studentApproval, host = '127.0.0.1' } = options;
  const site = { consoleDir, host, port, log: logLine, ...watching };
  const server = await startProxyServer({ ...site, platform: api, dataDir: data, keepDays, studentApproval });
  closeOnSignal(server);
  const journal =
    data === undefined
      ? 'It keeps no journal. Name a folder for one with --data.'
      : `Its journal is in ${resolve(data)}`;
  console.log(`Campus Admin is at ${server.url}\nCalls to /api go to ${api}/api\n${journal}`);
}

async function serveDemo(
  { port, data = DEFAULT_DATA, keepDays, students, posts }: ServeOptions,
  watching: Watching,
): Promise<void> {
  const site = { consoleDir, port, log: logLine, ...watching };
  const server = await startLocalServer({ ...site, dataDir: data, keepDays, students, posts });
  closeOnSignal(server);
  for (const [flag, count] of Object.entries({ students, posts })) {
    if (count === undefined || server.seeded) continue;
    console.warn(`--${flag} was ignored, because ${data} already holds data. Name a new folder with --data.`);
  }
  console.log(`Campus Admin is at ${server.url}\nIts data is in ${resolve(data)}\n\n${demoSignIns()}`);
}

export function demoSignIns(): string {
  const accounts = DEMO_ACCOUNTS.map(({ email, about }) => `  ${email.padEnd(26)}${about}`);
  return [`Demo sign-ins, all with the password ${DEMO_PASSWORD}`, ...accounts].join('\n');
}

function closeOnSignal(server: RunningServer): void {
  let closing: Promise<void> | undefined;
  // A call that a silent platform still holds would keep the process alive.
  const close = (): void => void (closing ??= server.close().then(() => process.exit()));
  // Not `once`: under npm, Ctrl-C arrives twice, from the terminal and passed on.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, close);
}
