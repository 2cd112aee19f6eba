import { hash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { phrase } from '../../src/dataProvider/messages.ts';
import { isObject, type Json } from '../../src/dataProvider/values.ts';
import { Refusal } from '../http/errors.ts';
import type { Platform } from '../http/platform.ts';
import { isMember, toCaller, type Caller } from './caller.ts';
import { readReply } from './fields.ts';

const TRUST_MS = 60_000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;
const MAX_SESSIONS = 10_000;
/** Some platforms tie a session to these. No other header is passed on, as the answer is kept by credentials. */
const PASSED_ON = /^(cookie|authorization|host|user-agent|x-forwarded-(for|proto))$/;

export const credentialsOf = (headers: IncomingHttpHeaders): IncomingHttpHeaders => ({
  ...Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED_ON.test(name))),
  accept: 'application/json',
});

export type Visitor = Caller | 'signedOut' | 'noAdmin';

/** A 429, with the time that is left to wait, if the platform named one. */
class PlatformBusy extends Refusal {
  readonly until: number;

  constructor(until: number) {
    const seconds = Math.ceil((until - Date.now()) / 1000);
    super(429, phrase('journal.platformBusy'), {}, seconds > 0 ? { 'retry-after': String(seconds) } : {});
    this.until = until;
  }
}

interface Answer {
  visitor: Promise<Visitor>;
  askedAt: number;
  holdsForMs: number;
}

/** Says who made a request, by asking the platform's `/me` with its cookies, once a minute for each session. */
export class Sessions {
  readonly #platform: Platform;
  readonly #onUser: (user: Json) => Promise<void>;
  /** Oldest first. */
  readonly #known = new Map<string, Answer>();

  /** `onUser` hears of each user that the platform names. */
  constructor(platform: Platform, onUser: (user: Json) => Promise<void>) {
    this.#platform = platform;
    this.#onUser = onUser;
  }

  async identify(headers: IncomingHttpHeaders): Promise<Visitor> {
    const key = keyOf(headers);
    const known = this.#known.get(key);
    if (known && Math.abs(Date.now() - known.askedAt) < known.holdsForMs) {
      return known.visitor.catch((error: unknown) => {
        throw error instanceof PlatformBusy ? new PlatformBusy(error.until) : error;
      });
    }

    const asked = { visitor: this.#ask(headers), askedAt: Date.now(), holdsForMs: TRUST_MS };
    this.#known.delete(key);
    this.#known.set(key, asked);
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > MAX_SESSIONS) this.#known.delete(oldest);

    try {
      // Only an admin is remembered: anyone else's next write must not slip by on an old answer.
      if (typeof (await asked.visitor) === 'string') asked.holdsForMs = 0;
    } catch (error) {
      asked.holdsForMs = error instanceof PlatformBusy ? error.until - asked.askedAt : 0;
    }
    if (asked.holdsForMs <= 0 && this.#known.get(key) === asked) this.#known.delete(key);
    return asked.visitor;
  }

  forget(headers: IncomingHttpHeaders): void {
    this.#known.delete(keyOf(headers));
  }

  async #ask(headers: IncomingHttpHeaders): Promise<Visitor> {
    const reply = await this.#platform.send({
      method: 'GET',
      url: '/api/user/me',
      headers: credentialsOf(headers),
    });
    const { status } = reply;
    const answer = readReply(reply);
    if (status === 401 || status === 403) return 'signedOut';
    if (status === 429) throw new PlatformBusy(endOfWait(reply.headers['retry-after']));
    if (status >= 500) throw new Refusal(503, phrase('journal.callerUnknown'));
    // Probably to a sign-in page. That is no proof that the platform would turn a write down.
    if (status === 302 || status === 303) throw new Refusal(401, phrase('journal.signIn'));

    const user = status < 300 && isObject(answer?.user) ? answer.user : {};
    const caller = toCaller(user);
    if (!caller && !isMember(user)) throw new Refusal(503, phrase('journal.callerUnclear'));
    await this.#onUser(user);
    return caller ?? 'noAdmin';
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function endOfWait(header = ''): number {
  const until = /^\d+$/.test(header) ? Date.now() + Number(header) * 1000 : Date.parse(header) || 0;
  return Math.min(until, Date.now() + LONGEST_WAIT_MS);
}

/** Hashed, so that no cookie is kept, even in memory. */
function keyOf({ cookie, authorization }: IncomingHttpHeaders): string {
  return hash('sha256', JSON.stringify([cookie, authorization]));
}
