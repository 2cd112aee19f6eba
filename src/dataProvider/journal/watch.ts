import { ApiError } from '../errors.ts';
import type { Http } from '../http.ts';
import { isObject, type Json } from '../values.ts';

/** `off` is a campus that has no watch account. */
export type WatchState = 'on' | 'blind' | 'off';

/** The account's sign-in was refused, or five rounds in a row have failed. */
export type Blindness = 'refused' | 'failing';

export type AlertKind =
  'reports' | 'flags' | 'untakenReports' | 'untakenFlags' | 'digest' | 'blind' | 'rosterStopped' | 'test';

export type AlertChoices = { atOnce: boolean; ifUntaken: boolean; digest: boolean };

export interface WatchStatus {
  state: WatchState;
  blindness: Blindness | null;
  /** When reports were last read. */
  lastReadAt: string | null;
  everySeconds: number;
  /** The platform has asked for fewer calls, so only reports are read for now. */
  readsOnlyReports: boolean;
  /** The other lists whose last read failed. */
  unreadLists: string[];
  /** Everything is being read, for edits, replies or a new entry of the watchlist. */
  isReadingAll: boolean;
  untakenReports: number;
  /** The platform is the local API, where arrivals can be made up. */
  isDemo: boolean;
  /** The demo keeps its mail. */
  mail: 'smtp' | 'kept' | 'none';
  hasWebhook: boolean;
  /** A new report would reach no admin and no webhook. */
  tellsNobody: boolean;
  /** The admin's own address and choices. */
  email: string;
  choices: AlertChoices;
  /** Messages that could not be delivered yet. */
  undelivered: number;
  /** The last 30 days, newest first. A day is YYYY-MM-DD in UTC, and `posts` went to the webhook. */
  sent: { day: string; kind: AlertKind; mails: number; posts: number }[];
  /** What the demo would have mailed to this admin, newest day first. */
  kept: { day: string; to: string; subject: string; text: string; times: number }[];
}

/** `none` is a way that is not set up. */
export type TestOutcome = 'sent' | 'kept' | 'failed' | 'none';
export type TestResult = Record<'mail' | 'webhook', TestOutcome>;

/** For college admins. */
export interface WatchCalls {
  getWatch(params?: { signal?: AbortSignal | undefined }): Promise<{ data: WatchStatus }>;
  chooseAlerts(choices: Partial<AlertChoices>): Promise<{ data: WatchStatus }>;
  /** To the admin's own address, and to the campus's webhook. */
  sendTestAlert(): Promise<{ data: TestResult }>;
}

export function dataIn<Data>({ data }: Json): { data: Data } {
  if (!isObject(data)) throw new ApiError('unreadable');
  return { data: data as Data };
}

export const watchCalls = (http: Http): WatchCalls => ({
  getWatch: async ({ signal } = {}) => dataIn(await http.read('/watch', { signal })),
  chooseAlerts: async (body) => dataIn(await http.send('PUT', '/watch/choices', { body })),
  sendTestAlert: async () => dataIn(await http.send('POST', '/watch/test', { isLarge: true })),
});
