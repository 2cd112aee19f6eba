import askPassword from '@inquirer/password';
import { StartupError } from '../../server/http/errors.ts';
import { checkPlatform, type Trial } from './platform.ts';
import type { Finding, Verdict } from './finding.ts';

export interface CheckOptions extends Trial {
  api: string;
  email: string;
}

export async function check({ api, email, ...trial }: CheckOptions): Promise<void> {
  const password = process.env.CAMPUS_ADMIN_PASSWORD ?? (await promptForPassword(email));
  const counts: Record<Verdict, number> = { works: 0, FAILS: 0, untested: 0 };

  for await (const finding of checkPlatform(api, { email, password }, trial)) {
    counts[finding.verdict]++;
    console.log(format(finding));
  }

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

function format({ verdict, method, path, detail }: Finding): string {
  // A detail may quote the server, whose control characters must not reach the terminal.
  const plainDetail = detail.replace(/\p{Cc}+/gu, ' ');
  return `${verdict.padEnd(9)}${method.padEnd(7)}/api${path.padEnd(43)}${plainDetail}`.trimEnd();
}
