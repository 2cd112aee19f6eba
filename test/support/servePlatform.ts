import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { startProxyServer } from '../../server/proxy/index.ts';

/**
 * Serves a fake API over HTTP, compressed, with a cookie session for each sign-in. An answer that rejects, such as
 * `noNetwork`, hangs up. A change to one of `api.accounts` shows in that admin's next call.
 */
export async function servePlatform(api) {
  const sessions = new Map();

  function newSession() {
    let account;
    return {
      get user() {
        return account;
      },
      set user(user) {
        account =
          user &&
          Object.assign(
            api.accounts.find(({ _id }) => _id === user._id),
            user,
          );
      },
    };
  }

  async function answer(request, response) {
    const { method, url, headers } = request;
    const isSignIn = /\/auth\/signin/i.test(url);
    const token = isSignIn ? randomUUID() : /\btoken=([\w-]+)/.exec(headers.cookie ?? '')?.[1];
    if (isSignIn) sessions.set(token, newSession());

    const reply = await api.fetch(url, { method, body: await bodyOf(request) }, sessions.get(token) ?? {});
    const body = Buffer.from(await reply.arrayBuffer());
    const compresses = /gzip/.test(headers['accept-encoding'] ?? '');
    response
      .writeHead(reply.status, {
        ...Object.fromEntries(reply.headers),
        ...(compresses && { 'content-encoding': 'gzip' }),
        ...(isSignIn && {
          'set-cookie': `token=${token}; Domain=platform.example; HttpOnly; Secure; SameSite=None`,
        }),
      })
      .end(compresses ? gzipSync(body) : body);
  }

  const server = createServer((request, response) =>
    answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function bodyOf(request) {
  const type = request.headers['content-type'] ?? '';
  const sent = await buffer(request);
  if (type.startsWith('multipart/'))
    return new Response(sent, { headers: { 'content-type': type } }).formData();
  return sent.toString() || undefined;
}

/** A fake API with `campus-admin --api` in front of it, and `--data` too if there is to be a journal. */
export async function serveThroughProxy(api, { hasJournal = false, consoleDir = 'dist' } = {}) {
  const platform = await servePlatform(api);
  const dataDir = hasJournal ? await mkdtemp(join(tmpdir(), 'campus-admin-')) : undefined;
  const proxy = await startProxyServer({
    platform: platform.url,
    dataDir,
    consoleDir,
    host: '127.0.0.1',
    port: 0,
  });
  return {
    url: proxy.url,
    platform,
    async close() {
      platform.close();
      await proxy.close();
      if (dataDir) await rm(dataDir, { recursive: true });
    },
  };
}
