import type { OutgoingHttpHeaders } from 'node:http';
import { calls } from '../../src/dataProvider/endpoints.ts';
import { ApiError } from '../../src/dataProvider/errors.ts';
import { createHttp, parseRetryAfter, type Http } from '../../src/dataProvider/http.ts';
import { createDataProvider, type CampusDataProvider } from '../../src/dataProvider/index.ts';
import { user as readUser } from '../../src/dataProvider/records.ts';
import { object } from '../../src/dataProvider/values.ts';
import type { PlatformCall } from '../http/platform.ts';
import { toCaller } from '../journal/caller.ts';
import type { Account } from './setUp.ts';

export type Send = (
  call: PlatformCall,
) => Promise<{ status: number; headers: OutgoingHttpHeaders; body: Buffer }>;

export interface Identity {
  scope: string;
  adminId: string;
  campus: string;
}

/** Trying again will not help, unless the account is changed. The message never quotes the platform. */
export class SignInRefused extends Error {}

/** One watch account's way to the platform, with its cookies. It sends nothing while it has been told to wait. */
export class Session {
  readonly http: Http;
  readonly data: CampusDataProvider;
  readonly #account: Account;
  readonly #send: Send;
  readonly #onLimit: () => void;
  readonly #cookies = new Map<string, string>();
  #waitsUntil = 0;

  constructor(
    account: Account,
    send: Send,
    {
      studentApproval,
      onLimit = () => {},
    }: { studentApproval?: string | undefined; onLimit?: () => void } = {},
  ) {
    this.#account = account;
    this.#send = send;
    this.#onLimit = onLimit;
    // No retries: the next round is the next try.
    const options = { fetch: this.#fetch, retryDelaysMs: [], studentApproval };
    this.http = createHttp(options);
    this.data = createDataProvider({ ...options, hasJournal: true });
  }

  get isWaiting(): boolean {
    return Date.now() < this.#waitsUntil;
  }

  async signIn(): Promise<Identity> {
    const { email, password } = this.#account;
    this.#cookies.clear();
    await this.http
      .send('POST', calls.signIn, { query: { admin: 'true' }, body: { email, password } })
      .catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        throw new SignInRefused(`the platform refused its sign-in (HTTP ${error.status})`);
      });

    // The journal takes an admin's campus from this call, so the watch must too.
    const user = object((await this.http.read(calls.me)).user);
    const caller = toCaller(user);
    if (caller?.role !== 'collegeAdmin' || !caller.isApproved) {
      throw new SignInRefused('it is not an approved college admin');
    }
    if (caller.scope.startsWith('admin:')) throw new SignInRefused('the platform names no university for it');
    const { university, campus } = readUser(user, '');
    const name = [university.universityName, university.campus || campus].filter(Boolean).join(', ');
    return { scope: caller.scope, adminId: caller.admin.id, campus: name };
  }

  /** The providers give it nothing but a path and a JSON body. */
  readonly #fetch: typeof fetch = async (url, { method = 'GET', headers, body } = {}) => {
    if (this.isWaiting) return Response.json({}, { status: 429 });
    const cookie = [...this.#cookies.values()].join('; ');
    const reply = await this.#send({
      method,
      url: url as string,
      headers: {
        ...Object.fromEntries(new Headers(headers)),
        host: 'localhost',
        'user-agent': 'campus-admin',
        ...(cookie && { cookie }),
      },
      body: typeof body === 'string' ? Buffer.from(body) : undefined,
    });

    for (const line of [reply.headers['set-cookie'] ?? []].flat()) {
      const [pair = ''] = line.split(';');
      this.#cookies.set(pair.replace(/=.*/, ''), pair);
    }
    if (reply.status === 429) {
      this.#waitsUntil = Date.now() + (parseRetryAfter(String(reply.headers['retry-after'] ?? '')) ?? 0);
      this.#onLimit();
    }
    const marks = Object.entries(reply.headers).filter(([name]) => /^(retry-after|journal-.*)$/.test(name));
    return new Response(reply.body.length > 0 ? (reply.body as Buffer<ArrayBuffer>) : null, {
      status: reply.status,
      headers: marks.map(([name, value]) => [name, String(value)]),
    });
  };
}

/** A 404 without JSON is a host that is being moved or deployed. */
const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError &&
  error.fault === 'refused' &&
  (error.status === 401 ||
    (error.body !== undefined && error.status < 500 && ![408, 429].includes(error.status)));

/** A redirect is probably to a sign-in page. */
export const isSessionOver = (error: unknown): boolean =>
  error instanceof ApiError && [302, 303, 401, 403].includes(error.status);

/** Without the platform's own words, which could repeat what it was sent. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof ApiError)) return (error as Error).message;
  return error.fault === 'refused'
    ? `the platform answered HTTP ${error.status}`
    : `the platform’s reply was ${error.fault === 'unreadable' ? 'not readable' : 'lost'}`;
}
