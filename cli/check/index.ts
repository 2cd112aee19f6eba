import askPassword from '@inquirer/password';
import { StartupError } from '../../server/http/errors.ts';
import { readSetUp } from '../../server/watch/setUp.ts';
import { checkPlatform, type Trial } from './platform.ts';
import type { Outcome, Verdict } from './finding.ts';
import { checkWatch } from './watch.ts';

export interface CheckOptions extends Trial {
  api: string;
  email?: string;
  /** The watch's file. */
  watch?: string | undefined;
}

export async function check({ api, email, watch, ...trial }: CheckOptions): Promise<void> {
  const setUp = watch === undefined ? undefined : await readSetUp(watch);
  const counts: Record<Verdict, number> = { works: 0, FAILS: 0, untested: 0 };

  function report(subject: string, { verdict, detail }: Outcome): void {
    counts[verdict]++;
    // A detail may quote the server, whose control characters must not reach the terminal.
    console.log(`${verdict.padEnd(9)}${subject.padEnd(54)}${detail.replace(/\p{Cc}+/gu, ' ')}`.trimEnd());
  }

  if (email !== undefined) {
    const password = process.env.CAMPUS_ADMIN_PASSWORD ?? (await promptForPassword(email));
    for await (const finding of checkPlatform(api, { email, password }, trial)) {
      report(`${finding.method.padEnd(7)}/api${finding.path}`, finding);
    }
  }
  if (setUp) for await (const finding of checkWatch(api, setUp)) report(`${finding.subject} `, finding);

  console.log(`\nWorking: ${counts.works}. Failing: ${counts.FAILS}. Untested: ${counts.untested}.`);
  if (counts.FAILS > 0) process.exitCode = 1;
}

async function promptForPassword(email: string): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new StartupError('There is no terminal to ask for the password on. Set CAMPUS_ADMIN_PASSWORD.');
  }
  return askPassword({ message: `Password for ${email}` }).catch((cause: unknown) => {
    throw new StartupError('No password was given.', { cause });
  });
}
