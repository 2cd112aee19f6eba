import { ensureBrowser, ensureFirefox, ensurePackages } from './setup.js';

ensurePackages();
ensureBrowser();
if (process.argv.includes('--firefox')) ensureFirefox();
