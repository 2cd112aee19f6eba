import { hash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '../http/errors.ts';
import type { Platform } from '../http/platform.ts';
import { toCaller, type Caller } from './caller.ts';
import { isFields, readReply } from './fields.ts';

const TRUST_MS = 30_000;
const MAX_SESSIONS = 10_000;
const TURNED_AWAY = [302, 303, 401, 403];
/** Some platforms tie a session to these. No other header is passed on, as the answer is kept by credentials. */
const PASSED_ON = /^(cookie|authorization|host|user-agent|x-forwarded-(for|proto))$/;

export type Visitor = Caller | 'signedOut' | 'noAdmin';

/** Says who made a request, by asking the platform's `/me` with its cookies, once in 30 s for each session. */
export class Sessions {
  readonly #platform: Platform;
  readonly #onCaller: (caller: Caller) => Promise<void>;
  /** Oldest first. */
  readonly #known = new Map<string, { visitor: Promise<Visitor>; askedAt: number }>();

  /** `onCaller` hears of each admin that the platform names. */
  constructor(platform: Platform, onCaller: (caller: Caller) => Promise<void>) {
    this.#platform = platform;
    this.#onCaller = onCaller;
  }

  async identify(headers: IncomingHttpHeaders): Promise<Visitor> {
    const key = keyOf(headers);
    const known = this.#known.get(key);
    if (known && Math.abs(Date.now() - known.askedAt) < TRUST_MS) return known.visitor;

    const asked = { visitor: this.#ask(headers), askedAt: Date.now() };
    this.#known.delete(key);
    this.#known.set(key, asked);
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > MAX_SESSIONS) this.#known.delete(oldest);

    // Only an admin is remembered: anyone else's next write must not slip by on an old answer.
    const isAdmin = await asked.visitor.then(
      (visitor) => typeof visitor === 'object',
      () => false,
    );
    if (!isAdmin) this.#known.delete(key);
    return asked.visitor;
  }

  forget(headers: IncomingHttpHeaders): void {
    this.#known.delete(keyOf(headers));
  }

  async #ask(all: IncomingHttpHeaders): Promise<Visitor> {
    const headers = Object.fromEntries(Object.entries(all).filter(([name]) => PASSED_ON.test(name)));
    const reply = await this.#platform.send({
      method: 'GET',
      url: '/api/user/me',
      headers: { ...headers, accept: 'application/json' },
    });
    const { status } = reply;
    const answer = readReply(reply);
    if (status === 429) throw new Refusal(429, 'The platform is busy. Try again in a moment.');
    // A page from a gateway or a missing route says nothing of who is asking.
    if (status >= 500 || !(answer || TURNED_AWAY.includes(status))) {
      throw new Refusal(503, 'Could not reach the platform, so nothing was changed. Try again in a moment.');
    }
    if (status >= 300 || !isFields(answer?.user)) return 'signedOut';

    const caller = toCaller(answer.user);
    if (caller) await this.#onCaller(caller);
    return caller ?? 'noAdmin';
  }
}

/** Hashed, so that no cookie is kept, even in memory. */
function keyOf({ cookie, authorization }: IncomingHttpHeaders): string {
  return hash('sha256', JSON.stringify([cookie, authorization]));
}
