import fetchMock from 'fetch-mock';
import { createDataProvider } from '../../src/providers.ts';

export const HOST = 'https://api.test';

/** A provider whose every call is answered by `reply`. */
export function providerWith(reply, options = {}) {
  const mock = fetchMock.createInstance().catch(reply);
  const api = createDataProvider({
    baseUrl: HOST,
    fetch: mock.fetchHandler,
    retryDelaysMs: [0, 0],
    ...options,
  });
  const calls = () => mock.callHistory.calls();
  const lines = () =>
    calls().map(({ url, options }) => `${options.method.toUpperCase()} ${url.replace(HOST, '')}`);
  return { api, calls, lines };
}

export const readRow = async (resource, row) =>
  (await providerWith({ data: [row] }).api.getList(resource)).data[0];
