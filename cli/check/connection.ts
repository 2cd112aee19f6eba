import withCookies from 'fetch-cookie';
import { object, type Json } from '../../src/dataProvider/values.ts';
import {
  createAuthProvider,
  createDataProvider,
  type CampusAuthProvider,
  type CampusDataProvider,
} from '../../src/providers.ts';

export interface Connection {
  auth: CampusAuthProvider;
  /** Another authProvider on the same cookies. */
  newAuth(): CampusAuthProvider;
  data: CampusDataProvider;
  /** The latest reply as the server sent it, with all that the providers would repair or drop. */
  lastReply(): Json;
  /** Why the latest call got no reply, such as a refused connection or a bad certificate. */
  lastNetworkError(): string | undefined;
}

/** The console's own providers, with a cookie jar in place of a browser. */
export function connect(baseUrl: string): Connection {
  let lastReply: Json = {};
  let lastNetworkError: string | undefined;
  const fetchWithCookies = withCookies(fetch);

  const observedFetch: typeof fetch = async (url, init) => {
    lastNetworkError = undefined;
    const response = await fetchWithCookies(url, init).catch((error: Error) => {
      if (error.cause instanceof Error) lastNetworkError = error.cause.message;
      throw error;
    });
    // The provider reports a body that is not JSON.
    lastReply = await response
      .clone()
      .json()
      .then(object, () => ({}));
    return response;
  };

  // No retries: a call that fails now and then should show.
  const options = { baseUrl, fetch: observedFetch, retryDelaysMs: [] };
  return {
    auth: createAuthProvider(options),
    newAuth: () => createAuthProvider(options),
    data: createDataProvider(options),
    lastReply: () => lastReply,
    lastNetworkError: () => lastNetworkError,
  };
}
