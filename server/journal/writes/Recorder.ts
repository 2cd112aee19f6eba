import { Refusal } from '../../http/errors.ts';
import type { PlatformReply } from '../../http/platform.ts';
import type { Caller } from '../caller.ts';
import { findConflict, type Action, type Entry } from '../store/entries.ts';
import type { GroupCommit } from '../../sqlite/GroupCommit.ts';
import type { Store } from '../store/open.ts';
import { recordIntent, recordResult, type Intent, type Result } from '../store/recording.ts';
import { subjectOf } from '../store/subject.ts';
import type { Context } from './context.ts';
import { toResult } from './result.ts';

const RETRY_RESULT_MS = 5000;
const PAST_TENSE: Record<Action, string> = {
  create: 'added',
  update: 'changed',
  approve: 'approved',
  reject: 'rejected',
  delete: 'deleted',
};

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
    const { resource, recordId } = attempt.intent;
    if (!recordId) return this.#record(attempt);

    const subject = subjectOf(resource, recordId);
    const row = JSON.stringify([attempt.caller.scope, subject]);
    const run = (): Promise<Recorded> => this.#record(attempt, subject);
    const turn = this.#turns.get(row)?.then(run, run) ?? run();
    this.#turns.set(row, turn);
    try {
      return await turn;
    } finally {
      if (this.#turns.get(row) === turn) this.#turns.delete(row);
    }
  }

  async #record(
    { caller, intent, view: { seen, override }, send }: Attempt,
    subject?: string,
  ): Promise<Recorded> {
    const store = this.#store;
    const change = subject && seen !== undefined ? findConflict(store, caller, subject, seen) : undefined;
    if (change && change.id !== override) return this.#refuse(caller, intent, change);

    const entryId = await this.#commits.commit(() =>
      recordIntent(store, caller, { ...intent, overrode: change?.id }),
    );
    const reply = await send();
    await this.#finish(entryId, intent, toResult(intent, reply));
    return { entryId, reply };
  }

  async #refuse(caller: Caller, intent: Intent, conflict: Entry): Promise<never> {
    const may = conflict.outcome === 'unknown' ? 'may have ' : '';
    const message = `${conflict.admin.name} ${may}${PAST_TENSE[conflict.action]} this after it was loaded.`;
    await this.#commits.commit(() => {
      const id = recordIntent(this.#store, caller, intent);
      recordResult(this.#store, id, intent, { outcome: 'refused', message });
    });
    throw new Refusal(409, message, { conflict });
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
