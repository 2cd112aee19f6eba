import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startProxyServer } from '../../server/proxy/index.ts';
import { makeTempDir, removeDir } from '../server/harness.ts';
import { serveMock } from './command.ts';

/** A proxy in front of a platform that gives one answer, and records what it was asked. */
export async function proxyTo(answer = (response) => response.end('{}'), basePath = '') {
  const received = [];
  const platform = await serveMock(async (request, response) => {
    received.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    answer(response);
  });
  return { ...(await startProxy(platform + basePath)), platform, received };
}

export async function startProxy(platform, hasJournal = false) {
  const consoleDir = await makeTempDir();
  const { url, close } = await startProxyServer({
    platform,
    dataDir: hasJournal ? consoleDir : undefined,
    consoleDir,
    host: '127.0.0.1',
    port: 0,
  });
  onTestFinished(() => close().then(() => removeDir(consoleDir)));
  return { url, close };
}

/** Unlike `fetch`, this sends the path as it is spelled. */
export async function get(url, path, headers = {}) {
  const [response] = await once(httpRequest(url, { path, headers }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
