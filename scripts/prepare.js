// npm runs this before it packs the project, which an install from git also does.
import { ensurePackages, run } from './setup.js';

// It also runs after every install in a checkout, where `npm start` and `npm test` build for themselves.
const { npm_command: command, npm_package_resolved: installedFrom } = process.env;
const isInstallInCheckout = ['install', 'ci'].includes(command) && !installedFrom;

if (!isInstallInCheckout) {
  ensurePackages();
  run('npm run build --global=false', { NODE_ENV: 'production' });
}
