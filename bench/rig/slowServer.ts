import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyPluginAsync } from 'fastify';
import { localApi } from '../../server/demo/api/index.ts';
import { openDatabase } from '../../server/demo/db/open.ts';
import { startSite, type RunningServer } from '../../server/http/site.ts';
import { startLocalServer, type LocalServerOptions } from '../../server/demo/index.ts';

/** The local server, with each API reply held until `callMs` after its request. Its own work counts towards that. */
export async function startSlowServer(options: LocalServerOptions, callMs: number): Promise<RunningServer> {
  const { dataDir, consoleDir, port } = options;
  // Started only to seed the data folder.
  await (await startLocalServer(options)).close();
  const db = openDatabase(join(dataDir, 'campus.db'));

  const api: FastifyPluginAsync = async (app) => {
    app.addHook('onSend', (_request, reply) => sleep(Math.ceil(Math.max(0, callMs - reply.elapsedTime))));
    await app.register(localApi({ db, uploadsDir: join(dataDir, 'uploads') }));
  };
  const site = await startSite({ api, consoleDir, host: '127.0.0.1', port });
  return { url: site.url, close: () => site.close().finally(() => db.$client.close()) };
}
