#!/usr/bin/env node
import { Command, Option } from 'commander';
import { StartupError } from '../server/http/errors.ts';
import { platformUrl, wholeNumberUpTo } from './arguments.ts';
import type { CheckOptions } from './check/index.ts';
import { description, version } from './package.ts';
import type { ServeOptions } from './serve.ts';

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
  .option('--data <folder>', 'where the local API keeps its data', './data')
  .option(
    '--students <count>',
    'seed a new data folder with this many pending students',
    wholeNumberUpTo(200_000),
  )
  .addOption(
    new Option('--api <url>', 'pass /api on to this platform, in place of the local API')
      .argParser(platformUrl)
      .conflicts(['data', 'students']),
  )
  .option('--host <address>', 'address to listen on, with --api only (default: 127.0.0.1)')
  .action(async (options: ServeOptions, command: Command) => {
    if (options.host !== undefined && !options.api) {
      command.error(
        'error: --host needs --api. The demo passwords are public, so the local API stays on loopback.',
      );
    }
    const { serve } = await import('./serve.ts');
    await serve(options);
  });

program
  .command('check')
  .description('test whether a platform’s API fits the console, without changing any data')
  .requiredOption('--api <url>', 'the platform’s address', platformUrl)
  .requiredOption('--email <address>', 'an admin’s account; every read of its role is run')
  .addHelpText('after', '\nThe password is asked for, or read from CAMPUS_ADMIN_PASSWORD.')
  .action(async (options: CheckOptions) => {
    const { check } = await import('./check/index.ts');
    await check(options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`error: ${error.message}`);
}
