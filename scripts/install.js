import { ensureBrowser, ensurePackages } from './setup.js';

ensurePackages();
ensureBrowser();
