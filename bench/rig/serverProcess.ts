import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { RunningServer } from '../../server/http/site.ts';

/** Runs a server that prints its address, in a process of its own, so that it shares no event loop with its load. */
export async function startServerProcess(script: string, args: string[]): Promise<RunningServer> {
  const child = spawn(process.execPath, ['--import', 'tsx', script, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [printed] = (await Promise.race([once(child.stdout, 'data'), ended])) as unknown[];
  const [url] = /http:\S+/.exec(String(printed)) ?? [];
  if (!url) throw new Error(`${script} did not start.`);
  child.stdout.resume();

  async function close(): Promise<void> {
    child.kill();
    await ended;
  }
  return { url, close };
}
