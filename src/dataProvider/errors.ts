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

const DEFAULT_MESSAGES: Record<Fault, string> = {
  refused: 'The server could not handle the request.',
  unreachable: 'Could not reach the server. Check your connection.',
  timeout: 'The server took too long to answer. Check your connection.',
  unreadable: 'The server sent a reply that could not be read.',
  notSent: 'The request was not sent.',
  unconfirmed: 'The change could not be confirmed.',
};

interface ApiErrorDetails {
  status?: number;
  reason?: string | undefined;
  retryAfterMs?: number | undefined;
  outcomeUnknown?: boolean;
  body?: Json | undefined;
}

export class ApiError extends Error {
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
    const suffix = fault === 'refused' && details.status ? ` (HTTP ${details.status})` : '';
    super(details.reason ?? DEFAULT_MESSAGES[fault] + suffix);
    this.fault = fault;
    this.status = details.status ?? 0;
    this.reason = details.reason;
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
      reason: `${failures.size} of ${total} failed. ${describeFailedWrite(errors[0], messageOf(errors[0]))}`,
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

export const isOutcomeUnknown = (error: unknown): boolean =>
  error instanceof ApiError && error.outcomeUnknown;

export const isConnectionLost = (error: unknown): boolean =>
  error instanceof ApiError && (error.fault === 'unreachable' || error.fault === 'timeout');

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : 'Something went wrong.';

/** What to tell an admin whose write did not succeed. */
export function describeFailedWrite(error: unknown, fallback: string): string {
  if (isOutcomeUnknown(error)) {
    return `The outcome is unknown: the change may or may not have been saved. ${messageOf(error)}`;
  }
  return (error instanceof ApiError ? error.reason : undefined) ?? fallback;
}
