import { parseObject, toAnswer, type Answer } from './answer.ts';
import { ApiError, hasStatus, isGatewayStatus } from './errors.ts';
import type { HostStatus } from './HostStatus.ts';
import { phrase, wordsIn } from './messages.ts';
import { number, valueAt, type Json } from './values.ts';

export type Send = (url: string, init: RequestInit) => Promise<Answer>;

export interface HttpOptions {
  /** The API's host, with or without `/api`. Empty means the page's own origin. */
  baseUrl?: string | undefined;
  fetch?: typeof fetch | undefined;
  /** Gives what makes calls off the page's thread, for the writes of a job and for long pages. */
  offThreadFetch?: () => Send | undefined;
  /** How long a write may take. Reads, uploads and any call to a host that may be asleep get four times as much. */
  timeoutMs?: number;
  /** The waits before each further try of a read. */
  retryDelaysMs?: readonly number[];
  /** Asked before each call, so that work begun by one admin is never sent with another's cookie. */
  canSend?: () => boolean;
  /** The host is a `campus-admin` that keeps a journal. Without this, nothing is ever said to one. */
  hasJournal?: boolean;
  /** With this, reads wait out a 429. Without it, they reject. */
  hostStatus?: HostStatus | undefined;
  /** The call that approves or rejects a student, if it is not the one that the endpoint table guesses. */
  studentApproval?: string | undefined;
}

export interface Call {
  query?: Record<string, string | number>;
  body?: Json | FormData;
  signal?: AbortSignal | undefined;
  /** Lets the call outlive the page. */
  keepalive?: boolean | undefined;
  isLarge?: boolean;
  /** A 429 to it is about this call alone, as after too many wrong passwords. */
  hasOwnLimit?: boolean;
  isInJob?: boolean;
  /** What the journal is told of a write. */
  context?: Json | undefined;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Http {
  /** What root-relative addresses in replies are relative to. */
  origin: string;
  /** One try, but for a read that is told to wait. */
  send: (method: Method, path: string, call?: Call) => Promise<Json>;
  /** A GET, tried again after a 5xx or a lost connection. */
  read: (path: string, call?: Call) => Promise<Json>;
  /** How many writes have ended, well or badly. What was read before the last of them is out of date. */
  writesEnded: () => number;
}

/** No host falls asleep sooner after an answer. */
const AWAKE_FOR_MS = 60_000;

export function createHttp(options: HttpOptions = {}, root: '/api' | '/journal' = '/api'): Http {
  const { timeoutMs = 15_000, retryDelaysMs = [300, 900], canSend = () => true, hostStatus } = options;
  const origin = (options.baseUrl ?? '').replace(/(\/api)?\/*$/, '');
  let writesEnded = 0;
  let answeredAt = -Infinity;

  const fetchHere: Send = async (url, init) => toAnswer(await (options.fetch ?? fetch)(url, init));

  // Nothing is awaited before fetch, so a call made while the page closes still leaves.
  const sendOnce: Http['send'] = async (method, path, call = {}) => {
    const { query = {}, body, signal, keepalive, isLarge, hasOwnLimit, isInJob, context } = call;
    signal?.throwIfAborted();
    if (!canSend()) throw new ApiError('notSent', { status: 401, reason: phrase('sessionEnded') });

    const search = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]));
    const isJson = body !== undefined && !(body instanceof FormData);
    const isWrite = method !== 'GET';
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const isPatient = !isWrite || isLarge || Date.now() - answeredAt > AWAKE_FOR_MS;
    const timer = setTimeout(abort, isPatient ? timeoutMs * 4 : timeoutMs);
    const stopTiming = isLarge ? undefined : hostStatus?.time();
    signal?.addEventListener('abort', abort);
    const isOneOfMany = isWrite ? isInJob : isLarge;
    const request: Send = (isOneOfMany && options.offThreadFetch?.()) || fetchHere;
    try {
      const url = `${origin}${root}${path}${search.size ? `?${search}` : ''}`;
      const init: RequestInit = {
        method,
        credentials: 'include',
        // A stored reply could be drawn for the next admin, as Back skips the check of an ETag.
        cache: isWrite ? undefined : 'no-store',
        headers: {
          Accept: 'application/json',
          ...(isJson && { 'Content-Type': 'application/json' }),
          ...(context && { 'Journal-Context': encodeURIComponent(JSON.stringify(context)) }),
        },
        body: isJson ? JSON.stringify(body) : body,
        signal: controller.signal,
        keepalive,
      };
      const answer = await request(url, init);
      learnFrom(answer, isWrite);
      if (answer.status === 429 && !hasOwnLimit) hostStatus?.pause(parseRetryAfter(answer.retryAfter));
      const reply = readReply(answer, isWrite);
      return options.hasJournal ? { ...reply, ...journalMarks(answer) } : reply;
    } catch (error) {
      if (error instanceof ApiError) throw error;
      signal?.throwIfAborted();
      throw new ApiError(controller.signal.aborted ? 'timeout' : 'unreachable', { outcomeUnknown: isWrite });
    } finally {
      if (isWrite) writesEnded++;
      clearTimeout(timer);
      stopTiming?.();
      signal?.removeEventListener('abort', abort);
    }
  };

  function learnFrom(answer: Answer, isWrite: boolean): void {
    answeredAt = Date.now();
    if (answer.ok && root === '/api') hostStatus?.noteSuccess();
    if (!options.hasJournal) return;
    if (answer.ok && !isWrite) hostStatus?.noteJournal(answer.journalPosition !== null);
    if (answer.status === 404 && saysNoJournal(answer)) hostStatus?.noteJournal(false);
  }

  const send: Http['send'] = async (method, path, call) => {
    if (method !== 'GET' || !hostStatus) return sendOnce(method, path, call);
    for (;;) {
      if (hostStatus.getState().pausedUntil) await hostStatus.afterPause(call?.signal);
      try {
        return await sendOnce(method, path, call);
      } catch (error) {
        if (!hasStatus(error, 429)) throw error;
      }
    }
  };

  const read: Http['read'] = async (path, call) => {
    for (const delay of retryDelaysMs) {
      try {
        return await send('GET', path, call);
      } catch (error) {
        if (!(error instanceof ApiError && (error.status >= 500 || error.fault === 'unreachable')))
          throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
    return send('GET', path, call);
  };

  return { origin, send, read, writesEnded: () => writesEnded };
}

function readReply({ ok, status, body, retryAfter }: Answer, isWrite: boolean): Json {
  const reply = isWrite && ok && body === '' ? {} : parseObject(body);
  if (ok && !reply) throw new ApiError('unreadable', { status, outcomeUnknown: isWrite });
  if (ok && reply && reply.success !== false) return reply;

  const isFromGateway = isGatewayStatus(status) || (status > 500 && !reply);
  throw new ApiError('refused', {
    status,
    reason: wordsIn(reply),
    retryAfterMs: parseRetryAfter(retryAfter),
    outcomeUnknown: isWrite && isFromGateway,
    body: reply,
  });
}

const saysNoJournal = ({ body }: Answer): boolean =>
  valueAt(parseObject(body), 'phrase.key') === phrase('journal.absent').key;

const journalMarks = (answer: Answer): Json => ({
  journalPosition: number(answer.journalPosition) ?? undefined,
  journalEntry: number(answer.journalEntry) ?? undefined,
});

export function parseRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const delay = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return delay >= 0 ? delay : undefined;
}
