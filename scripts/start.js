import { ensurePackages, run } from './setup.js';

ensurePackages();
console.log('Building the console…');
run('vite build --logLevel warn', { NODE_ENV: 'production' });

// The server runs in this very process, so that a signal sent to npm reaches it.
const { register } = await import('tsx/esm/api');
register();
await import('../cli/main.ts');
