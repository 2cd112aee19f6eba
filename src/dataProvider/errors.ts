export type Fault =
  /** The server answered with an error status. */
  | 'refused'
  | 'unreachable'
  | 'timeout'
  /** A success status, but not the JSON that the call should give. */
  | 'unreadable'
  /** The console itself held the call back. */
  | 'notSent';

const DEFAULT_MESSAGES: Record<Fault, string> = {
  refused: 'The server could not handle the request.',
  unreachable: 'Could not reach the server. Check your connection.',
  timeout: 'The server took too long to answer. Check your connection.',
  unreadable: 'The server sent a reply that could not be read.',
  notSent: 'The request was not sent.',
};

interface ApiErrorDetails {
  status?: number;
  reason?: string | undefined;
  retryAfterMs?: number | undefined;
  outcomeUnknown?: boolean;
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

  constructor(fault: Fault, details: ApiErrorDetails = {}) {
    const suffix = fault === 'refused' && details.status ? ` (HTTP ${details.status})` : '';
    super(details.reason ?? DEFAULT_MESSAGES[fault] + suffix);
    this.fault = fault;
    this.status = details.status ?? 0;
    this.reason = details.reason;
    this.retryAfterMs = details.retryAfterMs;
    this.outcomeUnknown = details.outcomeUnknown ?? false;
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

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
