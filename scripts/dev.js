import { prepareToHost } from './host.js';
import { ensurePackages } from './setup.js';

ensurePackages();
await prepareToHost();
const { createServer } = await import('vite');
const { demoSignIns } = await import('../cli/serve.ts');
const { startLocalServer } = await import('../server/demo/index.ts');
const { announceJournal } = await import('../server/http/console.ts');

const api = await startLocalServer({ port: 0, dataDir: 'data', consoleDir: 'dist', watchEvery: 60 });
// vite.config.ts passes /api on to this address.
process.env.API_TARGET = api.url;
const vite = await createServer({
  plugins: [{ name: 'journal', transformIndexHtml: announceJournal }],
  server: { port: Number(process.env.PORT ?? 3000), proxy: { '/journal': { target: api.url } } },
});
await vite.listen();

vite.printUrls();
console.log(`\n${demoSignIns()}`);
