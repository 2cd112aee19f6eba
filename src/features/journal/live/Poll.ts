import { ApiError } from '../../../dataProvider/errors.ts';
import type { Changes, News, NewsParams } from '../../../dataProvider/journal/news.ts';
import type { QueueRequest, Teamwork } from '../../../hooks/teamwork.ts';

/** With the read that follows it, a colleague's change is on screen within three seconds. */
const BEAT_MS = 1500;
const LONGEST_PAUSE_MS = 15_000;
/** An admin who has touched nothing for this long has walked away. Colleagues have their items within a minute. */
const ABSENT_MS = 55_000;

type Send = (params: NewsParams) => Promise<{ data: News }>;

/** The one poll of a tab. It brings colleagues' changes and the deal of the queue, one request at a time. */
export class Poll implements Teamwork {
  private readonly tab = Math.random().toString(36).slice(2);
  private readonly listeners = new Set<(changes: Changes) => void>();
  private readonly send: Send;
  private since: number | undefined;
  private queueRequest: QueueRequest | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAwake = false;
  private isUnderWay = false;
  private isAskedAgain = false;
  private failures = 0;
  /** After a `Retry-After`, nothing is sent before this time, whoever asks. */
  private waitUntil = 0;
  private activeAt = Date.now();

  /** `since` is the journal's position at the first read, so that nothing is missed before the first poll. */
  constructor(send: Send, since: number | undefined) {
    this.send = send;
    this.since = since;
  }

  /** Asleep, it sends nothing. Its items go back after a while, so a glance at another tab keeps them. */
  setAwake(isAwake: boolean): void {
    this.isAwake = isAwake;
    this.activeAt = Date.now();
    this.ask();
  }

  /** For any sign of the admin. One who was absent joins the queue again at once. */
  noteActivity = (): void => {
    const wasAbsent = this.isAbsent();
    this.activeAt = Date.now();
    if (wasAbsent && this.queueRequest) this.ask();
  };

  /** For a closing page. */
  giveBack(): void {
    if (this.queueRequest)
      this.send({ tab: this.tab, since: undefined, keepalive: true }).catch(() => undefined);
  }

  join = (queueRequest: QueueRequest): (() => void) => {
    this.queueRequest = queueRequest;
    this.activeAt = Date.now();
    this.ask();
    return () => {
      if (this.queueRequest !== queueRequest) return;
      this.queueRequest = undefined;
      this.ask();
    };
  };

  ask = (): void => {
    clearTimeout(this.timer);
    this.isAskedAgain = this.isUnderWay;
    const wait = this.waitUntil - Date.now();
    if (wait > 0) this.timer = setTimeout(this.ask, wait);
    else if (this.isAwake && !this.isUnderWay) void this.beat();
  };

  subscribe = (listener: (changes: Changes) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  isAbsent(): boolean {
    return Date.now() - this.activeAt >= ABSENT_MS;
  }

  private async beat(): Promise<void> {
    const { tab, since } = this;
    const queueRequest = this.isAbsent() ? undefined : this.queueRequest;
    const queue = queueRequest && { wanted: queueRequest.wanted(), take: queueRequest.take() };
    this.isUnderWay = true;
    const reply = await this.send({ tab, since, queue }).catch((error: unknown) => {
      if (error instanceof ApiError) this.waitUntil = Date.now() + (error.retryAfterMs ?? 0);
    });
    this.isUnderWay = false;
    this.failures = reply ? 0 : this.failures + 1;
    const pause = Math.min(BEAT_MS * 2 ** Math.max(0, this.failures - 1), LONGEST_PAUSE_MS);
    this.timer = setTimeout(this.ask, reply && this.isAskedAgain ? 0 : pause);
    if (!reply) return;

    const { position, changes, deal } = reply.data;
    this.since = position;
    if (changes.resources.length > 0) for (const listener of this.listeners) listener(changes);
    if (queueRequest === this.queueRequest) queueRequest?.onDeal(deal);
  }
}
