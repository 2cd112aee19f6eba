#!/usr/bin/env node
import { Command, Option } from 'commander';
import { StartupError } from '../server/http/errors.ts';
import { DEFAULT_DATA, platformUrl, roundSeconds, rowPath, wholeNumberUpTo } from './arguments.ts';
import type { CheckOptions } from './check/index.ts';
import { description, version } from './package.ts';
import type { ServeOptions } from './serve.ts';

const studentApproval = (): Option =>
  new Option(
    '--student-approval <path>',
    'the platform’s call that approves a student, with {id} in it',
  ).argParser(rowPath);

// Each command loads its code when it runs, so that `check` and `--help` do not wait for the server's.
const program = new Command('campus-admin')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .addOption(
    new Option('--port <number>', 'port to listen on; 0 takes any free one')
      .env('PORT')
      .default(3000)
      .argParser(wholeNumberUpTo(65_535)),
  )
  .option(
    '--data <folder>',
    'where the journal is kept, and the local API’s data (default: ./data, but none with --api)',
  )
  .option(
    '--keep-days <days>',
    'how long the journal keeps copies of what was deleted (default: 365)',
    wholeNumberUpTo(36_500),
  )
  .option(
    '--students <count>',
    'seed a new data folder with this many pending students',
    wholeNumberUpTo(200_000),
  )
  .option('--posts <count>', 'seed a new data folder with this many posts', wholeNumberUpTo(200_000))
  .addOption(
    new Option('--api <url>', 'pass /api on to this platform, in place of the local API')
      .argParser(platformUrl)
      .conflicts(['students', 'posts']),
  )
  .addOption(studentApproval())
  .option('--watch <file>', 'read each campus with the accounts in this file, and send alerts')
  .option('--watch-every <seconds>', 'time between the watch’s rounds (default: 60)', roundSeconds)
  .option('--host <address>', 'address to listen on, with --api only (default: 127.0.0.1)')
  .action(async (options: ServeOptions, command: Command) => {
    if (options.host !== undefined && !options.api) {
      command.error(
        'error: --host needs --api. The demo passwords are public, so the local API stays on loopback.',
      );
    }
    if (options.studentApproval !== undefined && !options.api) {
      command.error('error: --student-approval needs --api, as the local API has only its own call.');
    }
    if (options.keepDays !== undefined && options.api && options.data === undefined) {
      command.error('error: --keep-days needs --data, as there is no journal without it.');
    }
    if (options.watch !== undefined && options.api && options.data === undefined) {
      command.error('error: --watch needs --data, as the watch keeps what it has seen in the journal.');
    }
    if (options.watchEvery !== undefined && options.api && options.watch === undefined) {
      command.error('error: --watch-every needs --watch, as a platform is not watched without it.');
    }
    const { serve } = await import('./serve.ts');
    await serve(options);
  });

program
  .command('check')
  .description('test whether a platform’s API fits the console, changing no data but for --approve')
  .requiredOption('--api <url>', 'the platform’s address', platformUrl)
  .option('--email <address>', 'an admin’s account; every read of its role is run')
  .option('--watch <file>', 'try this file’s accounts and mail server, and post a test to its webhooks')
  .addOption(studentApproval())
  .option('--approve <email>', 'approve this one pending test student, to try that call')
  .addHelpText('after', '\nThe password is asked for, or read from CAMPUS_ADMIN_PASSWORD.')
  .action(async (own: CheckOptions, command: Command) => {
    const { studentApproval, watch } = program.opts<ServeOptions>();
    const options = { studentApproval, watch, ...own };
    if (options.email === undefined && (options.watch === undefined || options.approve !== undefined)) {
      command.error("error: required option '--email <address>' not specified");
    }
    const { check } = await import('./check/index.ts');
    await check(options);
  });

program
  .command('backup')
  .description('copy a data folder as it is at one moment, also while it is in use')
  .argument('[to]', 'a new folder for the copy (default: ./campus-admin-backup-<time>)')
  .option('--data <folder>', 'the folder to copy (default: ./data)')
  .action(async (to: string | undefined, { data }: Pick<ServeOptions, 'data'>) => {
    const { backup } = await import('./backup.ts');
    await backup(data ?? program.opts<ServeOptions>().data ?? DEFAULT_DATA, to);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`error: ${error.message}`);
}
