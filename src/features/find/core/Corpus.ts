import type { Changes } from '../../../dataProvider/journal/news.ts';
import { nextTask } from '../../../dataProvider/nextTask.ts';
import type { Progress } from '../../../dataProvider/readAll.ts';
import type { Reads } from '../../../dataProvider/reads.ts';
import type { Row } from '../../../dataProvider/records.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import type { Target, Written } from '../../../views/writes/write.ts';
import { newestFirst, toEntry, type Entry } from './entry.ts';
import { FetchedReplies } from './FetchedReplies.ts';
import { holdsAccounts, isAuthored } from './listKinds.ts';
import { repliesBy, toKeptReply, type KeptReply } from './people.ts';

const FRESH_FOR_MS = 60_000;
const ROWS_IN_A_TASK = 200;
const POSTS_BETWEEN_UPDATES = 20;
const MOST_REPLY_CALLS_UNASKED = 20;

/** One list, as far as it has been read. */
export interface ListState {
  declaration: Declaration;
  /** Newest first. */
  entries: readonly Entry[];
  /** When the last read began, whether or not it failed. */
  triedAt?: number;
  /** When it was last read whole. */
  readAt?: number;
  /** Set while a read is under way. */
  progress?: Progress | undefined;
  error?: unknown;
  /** It is known to have changed since. */
  isStale?: boolean;
  /** The posts whose replies need a call of their own, and have not had one lately. */
  withUnreadReplies: readonly Entry[];
  replyProgress?: Progress | undefined;
  replyError?: unknown;
}

/** By id, as writes have left them. A deleted row is null. */
type WrittenRows = Map<string, Row | null>;

/** The rows that one admin's searches have read. They are held in memory and nowhere else. */
export class Corpus {
  readonly #api: Pick<Reads, 'getAll'>;
  readonly #replies: FetchedReplies;
  readonly #listeners = new Set<() => void>();
  #lists: readonly ListState[];
  /** Laid over a read that is under way, which may have seen the rows before these writes. */
  readonly #writtenMeanwhile = new Map<Declaration, WrittenRows>();
  readonly #reads = new Map<Declaration, Promise<void>>();
  #replyReads = new AbortController();

  constructor(api: Pick<Reads, 'getAll' | 'getReplies'>, lists: Declaration[]) {
    this.#api = api;
    this.#replies = new FetchedReplies(api);
    this.#lists = lists.map((declaration) => ({ declaration, entries: [], withUnreadReplies: [] }));
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  getLists = (): readonly ListState[] => this.#lists;

  /** Reads those of the lists that are unread, stale or older than `maxAgeMs`. It never rejects. */
  async read(isWanted: (list: Declaration) => boolean, maxAgeMs = FRESH_FOR_MS): Promise<void> {
    const due = this.#lists.filter(
      ({ declaration, progress, isStale, triedAt = -Infinity }) =>
        isWanted(declaration) && !progress && (isStale || Date.now() - triedAt >= maxAgeMs),
    );
    for (const { declaration } of due) this.#reads.set(declaration, this.#readList(declaration));
    await Promise.all([...this.#reads].flatMap(([list, read]) => (isWanted(list) ? read : [])));
  }

  /** For acting on: nothing in these lists is then older than this call, or else it counts as unread. */
  async readAfresh(isWanted: (list: Declaration) => boolean): Promise<void> {
    // A read that is under way may have passed the page on which a new row is.
    await this.read(isWanted, Infinity);
    this.#replies.expire();
    await this.read(isWanted, 0);
    for (const { declaration, withUnreadReplies: posts } of this.#lists) {
      const isFew = posts.length > 0 && posts.length <= MOST_REPLY_CALLS_UNASKED;
      if (isWanted(declaration) && isFew) await this.readReplies(declaration);
    }
  }

  /** Makes the call for each post whose replies did not come with it. It never rejects. */
  async readReplies(list: Declaration): Promise<void> {
    const { withUnreadReplies: posts, replyProgress } = this.#stateOf(list);
    if (replyProgress) return;
    const { signal } = this.#replyReads;
    const total = posts.length;
    this.#update(list, { replyProgress: { read: 0, total }, replyError: undefined });
    try {
      await this.#replies.fetch(posts, signal, (read) => {
        if (read % POSTS_BETWEEN_UPDATES === 0) this.#showReplies(list, { read, total });
      });
    } catch (replyError) {
      if (!signal.aborted) this.#update(list, { replyError });
    }
    this.#showReplies(list, undefined);
  }

  stopReadingReplies(): void {
    this.#replyReads.abort();
    this.#replyReads = new AbortController();
  }

  /** An account's replies, as far as they have been read. It makes no call. */
  knownReplies({ declaration, row }: Target): KeptReply[] {
    if (!holdsAccounts(declaration)) return [];
    return this.#lists.flatMap(({ entries }) => repliesBy(row, entries)).map(toKeptReply);
  }

  followWrites(written: Written[]): void {
    for (const { declaration } of this.#lists) {
      const rows: WrittenRows = new Map();
      let isInDoubt = false;
      for (const { write, outcome, record } of written) {
        if (write.declaration !== declaration) continue;
        if (write.row && record !== undefined) rows.set(write.row.id, record);
        else isInDoubt ||= outcome.is !== 'refused';
      }
      this.#follow(declaration, rows, isInDoubt);
    }
  }

  followColleagues({ resources, entries }: Changes): void {
    const deletes = entries.filter(({ action, outcome }) => action === 'delete' && outcome === 'done');
    for (const { declaration } of this.#lists) {
      const gone = deletes.filter(({ resource }) => resource === declaration.name);
      const rows: WrittenRows = new Map(gone.map(({ recordId }) => [recordId, null]));
      this.#follow(declaration, rows, resources.includes(declaration.name));
    }
  }

  #follow(list: Declaration, rows: WrittenRows, isInDoubt: boolean): void {
    for (const [id, row] of rows) this.#writtenMeanwhile.get(list)?.set(id, row);
    const { entries } = this.#stateOf(list);
    if (rows.size > 0 && entries.length > 0) this.#keep(list, entries, rows);

    // A platform may erase the posts of a deleted account.
    const hasLostAccount = holdsAccounts(list) && [...rows.values()].includes(null);
    for (const { declaration, triedAt } of this.#lists) {
      const isStale = declaration === list ? isInDoubt : hasLostAccount && isAuthored(declaration);
      if (isStale && triedAt !== undefined) this.#update(declaration, { isStale });
    }
  }

  async #readList(list: Declaration): Promise<void> {
    const isFirstRead = this.#stateOf(list).readAt === undefined;
    const written: WrittenRows = new Map();
    const indexed = new Map<string, Entry>();
    let indexing = Promise.resolve();
    let total = 0;

    // A first read shows rows as they come. A later one leaves the old rows up until it has them all.
    const show = (): void => {
      if (isFirstRead) this.#keep(list, [...indexed.values()], written);
      this.#update(list, { progress: { read: indexed.size, total } });
    };
    const index = async (rows: Row[]): Promise<void> => {
      for (let start = 0; start < rows.length; start += ROWS_IN_A_TASK) {
        if (indexed.size > 0) await nextTask();
        for (const row of rows.slice(start, start + ROWS_IN_A_TASK))
          indexed.set(row.id, this.#toEntry(list, row));
      }
      // Showing them redraws the screen at once, in whichever task asks.
      if (rows.length > ROWS_IN_A_TASK) await nextTask();
      show();
    };

    this.#writtenMeanwhile.set(list, written);
    this.#update(list, {
      progress: { read: 0, total: 0 },
      triedAt: Date.now(),
      isStale: false,
      error: undefined,
    });
    try {
      // Beginning a call is not free, and a dozen of them would hold up the key that asked.
      await nextTask();
      const { data } = await this.#api.getAll(list.name, {
        onRows: (rows) => void (indexing = indexing.then(() => index(rows))),
        onProgress: (progress) => (total = progress.total),
      });
      await indexing;
      this.#keep(
        list,
        data.flatMap(({ id }) => indexed.get(id) ?? []),
        written,
      );
      this.#update(list, { progress: undefined, readAt: Date.now() });
    } catch (error) {
      await Promise.allSettled([indexing]);
      this.#update(list, { progress: undefined, error });
    } finally {
      this.#writtenMeanwhile.delete(list);
    }
  }

  #showReplies(list: Declaration, replyProgress: Progress | undefined): void {
    const { entries, withUnreadReplies } = this.#stateOf(list);
    const answered = withUnreadReplies.filter((post) => !this.#replies.isDue(post));
    this.#keep(list, entries, new Map(answered.map(({ row }) => [row.id, row])));
    this.#update(list, { replyProgress });
  }

  #toEntry(declaration: Declaration, row: Row): Entry {
    return toEntry(declaration, row, this.#replies.of({ declaration, row }));
  }

  /** Keeps `known` as the list's entries, with the changed rows made anew and the deleted ones left out. */
  #keep(list: Declaration, known: readonly Entry[], changed: WrittenRows): void {
    const entries: Entry[] = [];
    for (const entry of known) {
      const row = changed.get(entry.row.id);
      if (row !== null) entries.push(row ? this.#toEntry(list, { ...entry.row, ...row }) : entry);
    }
    entries.sort(newestFirst);
    this.#update(list, { entries, withUnreadReplies: entries.filter((entry) => this.#replies.isDue(entry)) });
  }

  #stateOf(list: Declaration): ListState {
    return this.#lists.find(({ declaration }) => declaration === list)!;
  }

  #update(list: Declaration, changes: Partial<ListState>): void {
    this.#lists = this.#lists.map((state) => (state.declaration === list ? { ...state, ...changes } : state));
    for (const listener of this.#listeners) listener();
  }
}
