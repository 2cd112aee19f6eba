import { prepareToHost } from './host.js';
import { ensurePackages, run } from './setup.js';

ensurePackages();
console.log('Building the console…');
run('vite build --logLevel warn', { NODE_ENV: 'production' });

await prepareToHost();
await import('../cli/main.ts');
