import { endpointOf } from '../../dataProvider/endpoints.ts';
import { ApiError, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { text } from '../../dataProvider/values.ts';
import type { WriteMeta } from '../../dataProvider/writes.ts';
import { describeFailedWrite, messageOf } from '../../i18n/errors.ts';
import { translate } from '../../i18n/index.ts';
import { check, type Finding } from './check.ts';
import { conflictOf } from './colleagueChanges.ts';
import { readAgain } from './readAgain.ts';
import { declaredText } from './words.ts';
import {
  isDecision,
  keyOf,
  rowOf,
  type Done,
  type Failed,
  type Outcome,
  type RowWrite,
  type Target,
  type Write,
  type Written,
} from './write.ts';

/** Jobs and the queue write many times a second, and no view need follow each one. */
const BATCH_MS = 700;

export interface WriterOptions {
  api: CampusDataProvider;
  hasJournal: boolean;
  onWritten: (written: Written[]) => void;
  /** For the delete of an account that does not bring its `replies`. */
  knownReplies?: (target: Target) => object[] | undefined;
}

export function notChecked(error: unknown): Failed {
  const reason = translate('writes.notChecked', { why: messageOf(error) });
  const status = error instanceof ApiError ? error.status : 0;
  return { is: 'refused', message: reason, error: new ApiError('notSent', { reason, status }) };
}

function fallbackOf({ action, declaration, job }: Write, error: unknown): string {
  if (job) return messageOf(error);
  if (isDecision(action)) return declaredText(declaration, declaration.texts.statusFailed);
  return action === 'delete'
    ? declaredText(declaration, declaration.texts.deleteFailed)
    : translate('writes.failed');
}

/** Who posted the row, or whose account it is, so that the write shows in that person's history. */
function authorOf({ declaration, row }: Write): WriteMeta['author'] {
  if (!row) return undefined;
  const { id, email } = declaration.fields.find(({ author }) => author)?.author?.(row) ?? {
    email: row.email,
  };
  return id || email ? { id: text(id) || undefined, email: text(email) || undefined } : undefined;
}

/** 64 bits of FNV-1a. The journal need only tell two records apart, and a header cannot hold every text. */
function fingerprint(text: string): string {
  const hash = new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return hash.toString(16).padStart(16, '0');
}

/**
 * The one way that a record is written: check it, send, and tell every view. `write` does all three. Jobs and
 * the queue take the steps themselves, as one check serves many of their writes.
 */
export class Writer {
  private readonly api: CampusDataProvider;
  private readonly hasJournal: boolean;
  private readonly onWritten: WriterOptions['onWritten'];
  private readonly knownReplies: WriterOptions['knownReplies'];
  private untold: Written[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly lastInLine = new Map<string, Promise<Outcome>>();
  /** What this console last did to each row, so that nobody else is blamed for it. */
  private readonly ownActions = new Map<string, Write['action']>();
  /** The lists on which a guessed approval has been seen to work. */
  private readonly proven = new Set<string>();
  private readingBack: Promise<unknown> = Promise.resolve();

  constructor({ api, hasJournal, onWritten, knownReplies }: WriterOptions) {
    this.api = api;
    this.hasJournal = hasJournal;
    this.onWritten = onWritten;
    this.knownReplies = knownReplies;
  }

  /** Writes to one row go out in the order asked, so that the last one asked is the one that stands. */
  write(write: Write): Promise<Outcome> {
    if (write.action === 'create') return this.checkAndSend(write);
    const key = keyOf(write);
    const turn = Promise.resolve(this.lastInLine.get(key)).then(async (earlier) => {
      const row = (earlier?.is === 'done' && earlier.record) || write.row;
      const outcome = await this.checkAndSend({ ...write, row });
      if (this.lastInLine.get(key) === turn) this.lastInLine.delete(key);
      return outcome;
    });
    this.lastInLine.set(key, turn);
    return turn;
  }

  /** For each write, in order: the write to send, or how its row has changed. Rejects if a read fails. */
  async check(writes: Write[], signal?: AbortSignal): Promise<Finding[]> {
    const { api, hasJournal, ownActions } = this;
    const findings = await check(writes, { api, hasJournal, ownActions, signal });
    writes.forEach((write, index) => {
      const finding = findings[index];
      if (finding?.is === 'changed') this.tell(write, finding);
    });
    return findings;
  }

  /** Sends at once, with no check. It never rejects. */
  async send(write: Write): Promise<Outcome> {
    let outcome: Outcome;
    try {
      outcome = await this.call(write);
      if (this.needsReadBack(write)) await this.readBack(write as RowWrite);
      if (write.row) this.ownActions.set(keyOf(write), write.action);
    } catch (error) {
      outcome = conflictOf(write, error) ?? {
        is: isOutcomeUnknown(error) ? 'unknown' : 'refused',
        message: describeFailedWrite(error, fallbackOf(write, error)),
        error,
      };
    }
    this.tell(write, outcome);
    return outcome;
  }

  /** Until a guessed call has been seen to work, it should be made one at a time. */
  needsReadBack({ action, declaration: { name }, row }: Write): boolean {
    return (
      isDecision(action) &&
      row?.status !== action &&
      endpointOf(name).approveIsGuess === true &&
      !this.proven.has(name)
    );
  }

  /** Tells now of what is waiting for its batch. */
  flush(): void {
    const written = this.untold;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.untold = [];
    if (written.length > 0) this.onWritten(written);
  }

  private async checkAndSend(write: Write): Promise<Outcome> {
    const [finding] = (await this.check([write]).catch((error: unknown) => [notChecked(error)])) as [
      Finding | Failed,
    ];
    return finding.is === 'ready' ? this.send(finding.write) : finding;
  }

  private async call(write: Write): Promise<Done> {
    const { declaration, reason, job, override, keepalive } = write;
    const { name: resource, nameOf } = declaration;
    const meta = { name: nameOf(rowOf(write)), author: authorOf(write), reason, job, override };
    if (write.action === 'create') {
      const unique = write.identity && fingerprint(write.identity(rowOf(write)));
      const { data, ...result } = await this.api.create(resource, {
        data: write.data,
        meta: { ...meta, unique, seen: write.absentAt },
      });
      return { is: 'done', ...result, record: data };
    }

    if (write.action === 'own') {
      const ownMeta = { ...meta, verb: write.own.verb };
      const { data, message = '', entryId } = (await write.own.send(this.api, write.row, ownMeta)) ?? {};
      return { is: 'done', message, entryId, record: { ...write.row, ...data } };
    }

    const replies = write.action === 'delete' ? (write.replies ?? this.knownReplies?.(write)) : undefined;
    const params = {
      id: write.row.id,
      previousData: replies?.length ? { ...write.row, replies } : write.row,
      meta,
    };
    const { data, ...result } = await (write.action === 'update'
      ? this.api.update(resource, { ...params, data: write.data })
      : write.action === 'delete'
        ? this.api.delete(resource, params)
        : this.api.approve(resource, { ...params, status: write.action, keepalive }));
    return { is: 'done', ...result, record: write.action === 'delete' ? null : { ...write.row, ...data } };
  }

  /** One after another, as the first that passes makes the others needless. */
  private readBack(write: RowWrite): Promise<void> {
    const { declaration, row, action } = write;
    const turn = this.readingBack.then(async () => {
      if (!this.needsReadBack(write)) return;
      const rows = await readAgain(this.api, declaration, [{ ...row, status: action }]).catch(
        (error: unknown) => {
          const reason = translate('writes.notReadBack', { why: messageOf(error) });
          throw new ApiError('unconfirmed', { reason, outcomeUnknown: true });
        },
      );
      // A server that lists only pending rows shows the change by leaving the row out.
      if (rows.get(row.id)?.status === row.status) {
        throw new ApiError('unconfirmed', { reason: translate('writes.noEffect') });
      }
      this.proven.add(declaration.name);
    });
    this.readingBack = turn.catch(() => undefined);
    return turn;
  }

  private tell(write: Write, outcome: Outcome): void {
    this.untold.push({ write, outcome, record: outcome.record });
    if (write.job || write.keepalive || write.isOneOfMany)
      this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
    else this.flush();
  }
}
