import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { PlatformReply } from '../../http/platform.ts';
import type { Caller } from '../caller.ts';
import { guardErasingWrite } from '../people/erasures.ts';
import { findConflict, findSameCreate, type Entry } from '../store/entries.ts';
import type { GroupCommit } from '../../sqlite/GroupCommit.ts';
import { POSITIONS_PER_MS, type Store } from '../store/Store.ts';
import { recordIntent, recordResult, type Intent, type Result } from '../store/recording.ts';
import { subjectOf } from '../store/subject.ts';
import type { Context } from './context.ts';
import { toResult } from './result.ts';

const RETRY_RESULT_MS = 5000;
/** How far back a create looks for its double when it does not say when its list was read. */
const RECENT_MS = 2 * 60 * 1000;

interface Attempt {
  caller: Caller;
  intent: Intent;
  view: Pick<Context, 'seen' | 'override'>;
  send: () => Promise<PlatformReply>;
}

interface Recorded {
  entryId: number;
  reply: PlatformReply;
}

/** Puts a write's intent on disk, sends it, and adds its outcome. */
export class Recorder {
  readonly #store: Store;
  readonly #commits: GroupCommit;
  /** The last write in line for each row. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(store: Store, commits: GroupCommit) {
    this.#store = store;
    this.#commits = commits;
  }

  /** Writes to one row take turns, so the second of two knows whether the first was done or refused. */
  async record(attempt: Attempt): Promise<Recorded> {
    const { resource, recordId, unique } = attempt.intent;
    if (!recordId && !unique) return this.#record(attempt);

    const row = JSON.stringify([
      attempt.caller.scope,
      recordId ? subjectOf(resource, recordId) : [resource, unique],
    ]);
    const run = (): Promise<Recorded> => this.#record(attempt);
    const turn = this.#turns.get(row)?.then(run, run) ?? run();
    this.#turns.set(row, turn);
    try {
      return await turn;
    } finally {
      if (this.#turns.get(row) === turn) this.#turns.delete(row);
    }
  }

  async #record(attempt: Attempt): Promise<Recorded> {
    const { caller, view, send } = attempt;
    const store = this.#store;
    const intent = guardErasingWrite(store, caller.scope, attempt.intent);
    const change = this.#findUnseenChange(attempt);
    if (change && change.id !== view.override) return this.#refuse(caller, intent, change);

    const entryId = await this.#commits.commit(() =>
      recordIntent(store, caller, { ...intent, overrode: change?.id }),
    );
    const reply = await send();
    await this.#finish(entryId, intent, toResult(intent, reply));
    return { entryId, reply };
  }

  #findUnseenChange({ caller, intent: { resource, recordId, unique }, view }: Attempt): Entry | undefined {
    const store = this.#store;
    const now = store.clock.now();
    // A view from ahead of the clock was read before a backup was restored, and has seen nothing since.
    const seen = view.seen !== undefined && view.seen > now ? 0 : view.seen;
    if (unique) {
      return findSameCreate(
        store,
        caller.scope,
        { resource, unique },
        seen ?? now - RECENT_MS * POSITIONS_PER_MS,
      );
    }
    if (!recordId || seen === undefined) return undefined;
    return findConflict(store, caller, subjectOf(resource, recordId), seen);
  }

  async #refuse(caller: Caller, intent: Intent, conflict: Entry): Promise<never> {
    const { action, outcome, admin } = conflict;
    const words = phrase(`journal.${action}${outcome === 'unknown' ? 'Maybe' : 'Done'}`, {
      name: admin.name,
    });
    await this.#commits.commit(() => {
      const id = recordIntent(this.#store, caller, intent);
      recordResult(this.#store, id, intent, { outcome: 'refused', words });
    });
    throw new Refusal(409, words, { conflict });
  }

  /** The platform has acted, so its answer goes back even if the journal fails now. */
  async #finish(id: number, intent: Intent, result: Result): Promise<void> {
    try {
      await this.#commits.commit(() => recordResult(this.#store, id, intent, result), { needsFlush: false });
    } catch {
      setTimeout(() => void this.#finish(id, intent, result), RETRY_RESULT_MS).unref();
    }
  }
}
