// npm runs this before it packs the project, which an install from git also does.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages, run } from './setup.js';

const { env } = process;
// It also runs after every install in a checkout, where `npm start` and `npm test` build for themselves.
const isInstallInCheckout = ['install', 'ci'].includes(env.npm_command) && !env.npm_package_resolved;

const strayLink = findStrayLink();
if (strayLink) {
  unlinkSync(strayLink);
  rmSync('node_modules', { recursive: true, force: true, maxRetries: 10 });
  build();
  run('npm install --global --install-links --ignore-scripts .');
} else if (!isInstallInCheckout) {
  build();
}

function build() {
  ensurePackages();
  // The compiler would leave the output of deleted files there, to be packed.
  rmSync('build', { recursive: true, force: true });
  run('npm run build --global=false', { NODE_ENV: 'production' });
}

/**
 * `npm install -g <git URL>` passes `-g` on to the install that prepares its temporary clone. That one puts a
 * link to the clone where the package should go, so a real copy has to replace it before the clone is deleted.
 * @returns {string | undefined}
 */
function findStrayLink() {
  if (env.npm_config_global !== 'true' || !env._PACOTE_NO_PREPARE_) return undefined;
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), env.npm_package_name);
  return existsSync(installed) && realpathSync(installed) === realpathSync('.') ? installed : undefined;
}
