import { ensureBrowser, ensurePackages } from './setup.js';

ensurePackages();
if (process.argv.includes('--browser')) ensureBrowser();
