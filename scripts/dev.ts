import { createServer } from 'vite';
import { consoleDir } from '../cli/package.ts';
import { demoSignIns } from '../cli/serve.ts';
import { startLocalServer } from '../server/index.ts';

const api = await startLocalServer({ port: 0, dataDir: 'data', consoleDir });

// vite.config.ts passes /api on to this address.
process.env.API_TARGET = api.url;
const vite = await createServer({ server: { port: Number(process.env.PORT ?? 3000) } });
await vite.listen();

vite.printUrls();
console.log(`\n${demoSignIns()}`);
