import { inEnglish, phrase, type Words } from './messages.ts';
import type { Json } from './values.ts';

export type Fault =
  /** The server answered with an error status. */
  | 'refused'
  | 'unreachable'
  | 'timeout'
  /** A success status, but not the JSON that the call should give. */
  | 'unreadable'
  /** The console itself held the call back. */
  | 'notSent'
  /** The server accepted a write, but reading it back failed or showed no change. */
  | 'unconfirmed';

interface ApiErrorDetails {
  status?: number;
  reason?: Words | undefined;
  retryAfterMs?: number | undefined;
  outcomeUnknown?: boolean;
  body?: Json | undefined;
}

/** An error whose `message` is English, and whose `words` the console can translate. */
export class WordedError extends Error {
  readonly words: Words;

  constructor(words: Words) {
    super(inEnglish(words));
    this.words = words;
  }
}

export class ApiError extends WordedError {
  override readonly name = 'ApiError';
  readonly fault: Fault;
  /** The HTTP status, or 0 when there was no reply. */
  readonly status: number;
  /** The cause in words, usually the server's `message`. When absent, screens use their own fallback. */
  readonly reason: string | undefined;
  readonly retryAfterMs: number | undefined;
  /** True for a write that may or may not have been carried out. */
  readonly outcomeUnknown: boolean;
  /** The refusal as it was sent. Absent unless it was JSON. */
  readonly body: Json | undefined;

  constructor(fault: Fault, details: ApiErrorDetails = {}) {
    const { reason, status = 0 } = details;
    super(
      reason ?? (fault === 'refused' && status ? phrase('refusedWithStatus', { status }) : phrase(fault)),
    );
    this.fault = fault;
    this.status = status;
    this.reason = reason === undefined ? undefined : this.message;
    this.retryAfterMs = details.retryAfterMs;
    this.outcomeUnknown = details.outcomeUnknown ?? false;
    this.body = details.body;
  }
}

/** What `updateMany` and `deleteMany` reject with, once every id has been tried. */
export class ManyWritesError extends ApiError {
  /** The ids that failed, as they were given. All others were written. */
  readonly ids: (string | number)[];
  /** Why, in the same order. */
  readonly errors: unknown[];

  constructor(failures: Map<string | number, unknown>, total: number) {
    const errors = [...failures.values()];
    const first = errors[0] instanceof ApiError ? errors[0] : undefined;
    super(first?.fault ?? 'refused', {
      status: errors.some((error) => hasStatus(error, 401)) ? 401 : (first?.status ?? 0),
      reason: phrase('someFailed', { failed: failures.size, total, cause: wordsOfFailedWrite(errors[0]) }),
      outcomeUnknown: errors.some(isOutcomeUnknown),
    });
    this.ids = [...failures.keys()];
    this.errors = errors;
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

/** Only the API's own JSON says so. Any other 404 is that of a missing route. */
export const isGone = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 404 && error.body !== undefined;

/** A gateway's own answer, which says nothing of what the API behind it has done. 520 to 530 are Cloudflare's. */
export const isGatewayStatus = (status: number): boolean =>
  status === 502 || status === 504 || (status >= 520 && status <= 530);

export const isOutcomeUnknown = (error: unknown): boolean =>
  error instanceof ApiError && error.outcomeUnknown;

export const isConnectionLost = (error: unknown): boolean =>
  error instanceof ApiError && (error.fault === 'unreachable' || error.fault === 'timeout');

export function wordsOf(error: unknown): Words {
  if (error instanceof WordedError) return error.words;
  return error instanceof Error ? error.message : phrase('wentWrong');
}

export function wordsOfFailedWrite(error: unknown, fallback: Words = wordsOf(error)): Words {
  if (isOutcomeUnknown(error)) return phrase('outcomeUnknown', { cause: wordsOf(error) });
  return error instanceof ApiError && error.reason !== undefined ? error.words : fallback;
}
