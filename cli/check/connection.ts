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

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** The console's own providers, with a cookie jar in place of a browser. */
export function connect(baseUrl: string, studentApproval?: string): Connection {
  let lastReply: Json = {};
  let lastNetworkError: string | undefined;
  const fetchWithCookies = withCookies(fetch);

  const observedFetch: typeof fetch = async (url, init) => {
    lastNetworkError = undefined;
    const sent = await fetchWithCookies(url, { ...init, redirect: 'manual' }).catch((error: Error) => {
      if (error.cause instanceof Error) lastNetworkError = error.cause.message;
      throw error;
    });
    const response = REDIRECTS.has(sent.status) ? refusalOfRedirect(sent) : sent;
    // The provider reports a body that is not JSON.
    lastReply = await response
      .clone()
      .json()
      .then(object, () => ({}));
    return response;
  };

  // No retries: a call that fails now and then should show.
  const options = { baseUrl, studentApproval, fetch: observedFetch, retryDelaysMs: [] };
  return {
    auth: createAuthProvider(options),
    newAuth: () => createAuthProvider(options),
    data: createDataProvider(options),
    lastReply: () => lastReply,
    lastNetworkError: () => lastNetworkError,
  };
}

/** The proxy follows no redirect, and the browser behind it has no session at the new address. */
function refusalOfRedirect({ status, headers }: Response): Response {
  const message = `redirects to ${headers.get('location')}, which the proxy does not follow: give --api the final address`;
  return Response.json({ message }, { status });
}
