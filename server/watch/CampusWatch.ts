import type { ResourceName } from '../../src/dataProvider/endpoints.ts';
import { hasStatus } from '../../src/dataProvider/errors.ts';
import type { Blindness } from '../../src/dataProvider/journal/watch.ts';
import { Outbox, type OutboxContext } from './Outbox.ts';
import type { Alert, DigestLine } from './part.ts';
import { Rounds, WHOLE_READ_EVERY } from './Rounds.ts';
import { describeFailure, isSessionOver, Session, SignInRefused, type Send } from './Session.ts';
import type { Account } from './setUp.ts';
import { accountOf, readAccount, updateAccount, type AccountState } from './store/accounts.ts';

export interface CampusContext extends OutboxContext {
  send: Send;
  studentApproval: string | undefined;
}

const BLIND_AFTER_ROUNDS = 5;
const ROUNDS_OF_REPORTS_ONLY = 15;
/** The waits after each refused sign-in, the last of which repeats. Platforms lock an account after a few tries. */
const SIGN_IN_WAITS_MS = [15, 60, 240, 720].map((minutes) => minutes * 60_000);
/** By the server's clock and time zone. */
const DIGEST_HOUR = 8;

const PENDING: [ResourceName, string][] = [
  ['students', 'Students waiting for approval'],
  ['alumni', 'Alumni waiting for approval'],
  ['events', 'Events waiting for approval'],
];

/** One account's rounds. Reports are read first, and nothing else that is slow can hold up their next read. */
export class CampusWatch {
  readonly email: string;
  readonly session: Session;
  readonly outbox: Outbox;
  readonly #context: CampusContext;
  #rounds: Rounds | undefined;
  #isSignedIn = false;
  #refusals = 0;
  #nextSignInAt = 0;
  #round = 0;
  #failedRounds = 0;
  #roundsOfReportsOnly = 0;
  #readingReports: Promise<void> | undefined;
  #readingOthers: Promise<void> | undefined;
  #asked: Promise<void> | undefined;

  constructor(account: Account, context: CampusContext) {
    this.email = account.email;
    this.#context = context;
    this.outbox = new Outbox(account, context);
    this.session = new Session(account, context.send, {
      studentApproval: context.studentApproval,
      onLimit: () => this.#slowDown(),
    });
  }

  get rounds(): Rounds | undefined {
    return this.#rounds;
  }

  get readsOnlyReports(): boolean {
    return this.#roundsOfReportsOnly > 0;
  }

  get #state(): AccountState {
    return readAccount(this.#context.store, this.email);
  }

  /** The clock's round. */
  tick(): void {
    if (this.#readingReports) void this.outbox.deliver();
    else this.#begin(false);
  }

  /** Waits for the round under way, runs another, and delivers. Those who ask meanwhile share it. */
  runRound(readsEveryList: boolean): Promise<void> {
    return (this.#asked ??= (async () => {
      do await this.#finishRound();
      while (this.#readingReports);
      this.#asked = undefined;
      this.#begin(readsEveryList);
      await this.idle();
    })());
  }

  async idle(): Promise<void> {
    await this.#finishRound();
    await this.outbox.idle();
  }

  async #finishRound(): Promise<void> {
    await this.#readingReports;
    await this.#readingOthers;
  }

  #begin(readsEveryList: boolean): void {
    const round = this.#round++;
    this.#readingReports = this.#thenDeliver(async () => {
      const wasLimited = this.readsOnlyReports;
      // Neither the wait itself nor an admin who asks for rounds shortens the platform's rest.
      if (wasLimited && !readsEveryList && !this.session.isWaiting) this.#roundsOfReportsOnly--;
      const rounds = await this.#readReports(wasLimited);
      if (!rounds || wasLimited || this.readsOnlyReports) return;
      this.#readingOthers ??= this.#thenDeliver(() =>
        this.#readOthers(rounds, round, readsEveryList),
      ).finally(() => (this.#readingOthers = undefined));
    }).finally(() => (this.#readingReports = undefined));
  }

  async #thenDeliver(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.#logFailure('could not finish a round', error));
    void this.outbox.deliver();
  }

  /** Gives the rounds if reports were read. */
  async #readReports(isLimited: boolean): Promise<Rounds | undefined> {
    const rounds = await this.#signInAndRead(isLimited).catch((error: unknown) => this.#noteFailure(error));
    this.#failedRounds = rounds ? 0 : this.#failedRounds + 1;
    await this.#context.commits.commit(
      () => {
        if (rounds) this.#noteRead(rounds);
        else if (this.#refusals > 0) this.#goBlind('refused');
        else if (this.#failedRounds >= BLIND_AFTER_ROUNDS) this.#goBlind('failing');
        this.outbox.addDueReminders();
      },
      { needsFlush: false },
    );
    return rounds;
  }

  async #signInAndRead(isLimited: boolean): Promise<Rounds | undefined> {
    if (this.session.isWaiting || Date.now() < this.#nextSignInAt) return undefined;
    const known = this.#isSignedIn ? this.#rounds : undefined;
    const rounds = known ?? (await this.#signIn());
    try {
      await rounds.readReports(isLimited);
      return rounds;
    } catch (error) {
      if (!isSessionOver(error)) throw error;
      this.#isSignedIn = false;
      if (!known) throw error;
      return this.#signInAndRead(isLimited);
    }
  }

  async #signIn(): Promise<Rounds> {
    const { store, commits, parts } = this.#context;
    const identity = await this.session.signIn();
    const { scope } = identity;
    const hasMoved = scope !== this.#state.scope;
    const rival = await commits.commit(() => {
      const { email = this.email } = accountOf(store, scope) ?? {};
      if (email !== this.email) return email;
      updateAccount(store, email, { ...identity, ...(hasMoved && { roundsToWholeRead: 0 }) });
      return undefined;
    });
    if (rival) throw new SignInRefused(`${rival} already watches its campus`);

    this.#refusals = 0;
    this.#isSignedIn = true;
    if (this.#rounds && !hasMoved) return this.#rounds;
    const context = { store, commits, scope, parts, session: this.session, alert: this.#alert };
    return (this.#rounds = new Rounds(context, (list, error) =>
      this.#logFailure(`could not read ${list}`, error),
    ));
  }

  readonly #alert = (alert: Alert): void => this.outbox.add(alert);

  #noteRead(rounds: Rounds): void {
    const { blindness, roundsToWholeRead } = this.#state;
    const isDue = roundsToWholeRead <= 1;
    if (isDue) rounds.beginWholeRead();
    updateAccount(this.#context.store, this.email, {
      lastReadAt: new Date().toISOString(),
      blindness: null,
      roundsToWholeRead: isDue ? WHOLE_READ_EVERY : roundsToWholeRead - 1,
    });
    if (blindness) this.#context.log(`The watch of ${this.email} can read again.`);
  }

  #noteFailure(error: unknown): undefined {
    const isRefused = error instanceof SignInRefused;
    if (isRefused)
      this.#nextSignInAt = Date.now() + (SIGN_IN_WAITS_MS.slice(0, ++this.#refusals).at(-1) ?? 0);
    if (isRefused || this.#failedRounds === 0) this.#logFailure('could not read reports', error);
    return undefined;
  }

  #goBlind(blindness: Blindness): void {
    const before = this.#state.blindness;
    if (before === blindness) return;
    updateAccount(this.#context.store, this.email, { blindness });
    if (before !== null) return;
    this.#alert({ kind: 'blind' });
    this.#context.log(`The watch of ${this.email} is blind.`);
  }

  #slowDown(): void {
    if (!this.readsOnlyReports) {
      this.#context.log(
        `The platform answered the watch of ${this.email} with 429, so it reads only reports for ${ROUNDS_OF_REPORTS_ONLY} rounds. ` +
          `Allow each account 30 calls in every ${this.#context.everyMs / 1000} s, or raise --watch-every.`,
      );
    }
    this.#roundsOfReportsOnly = ROUNDS_OF_REPORTS_ONLY;
  }

  async #readOthers(rounds: Rounds, round: number, readsEveryList: boolean): Promise<void> {
    const { store, commits, parts } = this.#context;
    await rounds.readOthers(round, readsEveryList);
    const end = { store, commits, scope: this.#state.scope, data: this.session.data, alert: this.#alert };
    for (const part of parts) await part.afterRound?.(end);
    await this.#addDigest();
  }

  /** Once a day, and only if something waits. */
  async #addDigest(): Promise<void> {
    const { store, commits, parts } = this.#context;
    const { scope, digestDay } = this.#state;
    const now = new Date();
    const today = now.toDateString();
    if (now.getHours() < DIGEST_HOUR || digestDay === today || !this.outbox.reachesAnyone('digest')) return;

    const pending: DigestLine[] = [];
    for (const [resource, label] of PENDING) {
      const params = { filter: { status: 'pending' }, pagination: { page: 1, perPage: 1 } };
      // A list that fails must not keep back the rest of the digest.
      const list = await this.session.data.getList(resource, params).catch((error: unknown) => {
        if (hasStatus(error, 429)) throw error;
      });
      pending.push({ label, count: list?.total ?? 0 });
    }
    await commits.commit(() => {
      const lines = [...parts.flatMap((part) => part.digest?.(store, scope) ?? []), ...pending].filter(
        ({ count }) => count > 0,
      );
      if (lines.length > 0) this.outbox.add({ kind: 'digest' }, lines);
      updateAccount(store, this.email, { digestDay: today });
    });
  }

  #logFailure(what: string, error: unknown): void {
    if (!hasStatus(error, 429))
      this.#context.log(`The watch of ${this.email} ${what}: ${describeFailure(error)}.`);
  }
}
