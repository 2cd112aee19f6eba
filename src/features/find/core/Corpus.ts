import { endpointOf } from '../../../dataProvider/endpoints.ts';
import { hasStatus } from '../../../dataProvider/errors.ts';
import type { Changes } from '../../../dataProvider/journal/news.ts';
import type { Progress } from '../../../dataProvider/readAll.ts';
import type { Reads } from '../../../dataProvider/reads.ts';
import type { Reply, Row } from '../../../dataProvider/records.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { keyOf, type Written } from '../../../views/writes/write.ts';
import { newestFirst, toEntry, type Entry } from './entry.ts';
import { holdsAccounts, isAuthored } from './lists.ts';

const FRESH_FOR_MS = 60_000;
/** Longer, because reading them again takes a call for each post. */
const REPLIES_FRESH_FOR_MS = 10 * 60_000;
const ROWS_IN_A_TASK = 250;
const REPLY_CALLS_AT_ONCE = 4;
const POSTS_BETWEEN_UPDATES = 40;

/** One list, as far as it has been read. */
export interface Shelf {
  declaration: Declaration;
  /** Newest first. */
  entries: readonly Entry[];
  /** When the last read began, whether or not it failed. */
  triedAt?: number;
  /** It has been read whole, at least once. */
  isRead?: boolean;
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

/** Replies that are listed by id alone have no text. */
const repliesIn = ({ replies }: Row): Reply[] | undefined =>
  Array.isArray(replies) && replies.every(({ replyText }: Reply) => replyText !== '') ? replies : undefined;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The rows that one admin's searches have read. They are held in memory and nowhere else. */
export class Corpus {
  readonly #api: Pick<Reads, 'getAll' | 'getReplies'>;
  readonly #listeners = new Set<() => void>();
  #shelves: readonly Shelf[];
  /** Laid over a read that is under way, which may have seen the rows before these writes. */
  readonly #writtenMeanwhile = new Map<Declaration, Map<string, Row | null>>();
  readonly #fetchedReplies = new Map<string, { replies: Reply[]; at: number }>();
  #replyReads = new AbortController();

  constructor(api: Pick<Reads, 'getAll' | 'getReplies'>, lists: Declaration[]) {
    this.#api = api;
    this.#shelves = lists.map((declaration) => ({ declaration, entries: [], withUnreadReplies: [] }));
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  getShelves = (): readonly Shelf[] => this.#shelves;

  /** Reads those of the lists that are unread, stale or older than `maxAgeMs`. It never rejects. */
  async read(isWanted: (list: Declaration) => boolean, maxAgeMs = FRESH_FOR_MS): Promise<void> {
    const due = this.#shelves.filter(
      ({ declaration, progress, isStale, triedAt = -Infinity }) =>
        isWanted(declaration) && !progress && (isStale || Date.now() - triedAt >= maxAgeMs),
    );
    await Promise.all(due.map(({ declaration }) => this.#readList(declaration)));
  }

  followWrites(written: Written[]): void {
    for (const { declaration } of this.#shelves) {
      const rows = new Map<string, Row | null>();
      for (const { write, outcome, record } of written.filter(
        ({ write }) => write.declaration === declaration,
      )) {
        const id = record?.id ?? write.row?.id;
        if (record !== undefined && id) rows.set(id, record);
        else if (outcome.is !== 'refused') this.#markStale((list) => list === declaration);
      }
      this.#follow(declaration, rows);
    }
  }

  followColleagues({ resources, entries }: Changes): void {
    const deletes = entries.filter(({ action, outcome }) => action === 'delete' && outcome === 'done');
    for (const { declaration } of this.#shelves) {
      const gone = deletes.filter(({ resource }) => resource === declaration.name);
      this.#follow(declaration, new Map(gone.map(({ recordId }) => [recordId, null])));
    }
    this.#markStale(({ name }) => resources.includes(name));
  }

  /** Makes the call for each post whose replies did not come with it. */
  async readReplies(declaration: Declaration): Promise<void> {
    const { withUnreadReplies: posts, replyProgress } = this.#shelfOf(declaration);
    if (replyProgress) return;
    const { signal } = this.#replyReads;
    const waiting = [...posts];
    let replyError: unknown;
    let read = 0;
    const work = async (): Promise<void> => {
      for (let post; !signal.aborted && !replyError && (post = waiting.shift());) {
        await this.#fetchReplies(post, signal).catch((error: unknown) => (replyError ??= error));
        if (++read % POSTS_BETWEEN_UPDATES === 0)
          this.#showReplies(declaration, { read, total: posts.length });
      }
    };
    this.#update(declaration, { replyProgress: { read, total: posts.length }, replyError });
    await Promise.all(Array.from({ length: REPLY_CALLS_AT_ONCE }, work));
    this.#showReplies(declaration, undefined);
    if (!signal.aborted) this.#update(declaration, { replyError });
  }

  stopReadingReplies(): void {
    this.#replyReads.abort();
    this.#replyReads = new AbortController();
  }

  /** `rows` are by id, as writes have left them. */
  #follow(declaration: Declaration, rows: Map<string, Row | null>): void {
    if (rows.size === 0) return;
    const shelf = this.#shelfOf(declaration);
    for (const [id, row] of rows) this.#writtenMeanwhile.get(declaration)?.set(id, row);
    if (shelf.triedAt) this.#shelve(declaration, this.#withWrites(declaration, shelf.entries, rows));
    // A platform may erase the posts of a deleted account.
    if (holdsAccounts(declaration) && [...rows.values()].includes(null)) this.#markStale(isAuthored);
  }

  #markStale(isChanged: (list: Declaration) => boolean): void {
    for (const shelf of this.#shelves) {
      if (isChanged(shelf.declaration) && shelf.triedAt) this.#update(shelf.declaration, { isStale: true });
    }
  }

  async #readList(declaration: Declaration): Promise<void> {
    const isFirstRead = !this.#shelfOf(declaration).isRead;
    const written = new Map<string, Row | null>();
    const indexed = new Map<string, Entry>();
    let indexing = Promise.resolve();

    // A first read shows each page as it comes. A later one leaves the old rows up until it has them all.
    const index = async (rows: Row[]): Promise<void> => {
      for (const [position, row] of rows.entries()) {
        if (position % ROWS_IN_A_TASK === 0) await nextTask();
        indexed.set(row.id, this.#toEntry(declaration, row));
      }
      if (isFirstRead)
        this.#shelve(declaration, this.#withWrites(declaration, [...indexed.values()], written));
    };

    this.#writtenMeanwhile.set(declaration, written);
    this.#update(declaration, {
      progress: { read: 0, total: 0 },
      triedAt: Date.now(),
      isStale: false,
      error: undefined,
    });
    try {
      const { data } = await this.#api.getAll(declaration.name, {
        onRows: (rows) => void (indexing = indexing.then(() => index(rows))),
        onProgress: (progress) => this.#update(declaration, { progress }),
      });
      await indexing;
      const entries = data.flatMap(({ id }) => indexed.get(id) ?? []);
      this.#shelve(declaration, this.#withWrites(declaration, entries, written));
      this.#update(declaration, { progress: undefined, isRead: true });
    } catch (error) {
      await indexing;
      this.#update(declaration, { progress: undefined, error });
    } finally {
      this.#writtenMeanwhile.delete(declaration);
    }
  }

  async #fetchReplies({ key, declaration, row }: Entry, signal: AbortSignal): Promise<void> {
    let replies: Reply[] = [];
    try {
      replies = (await this.#api.getReplies(declaration.name as 'alumni-posts', { id: row.id, signal })).data;
    } catch (error) {
      // The post has been deleted since the list was read.
      if (!hasStatus(error, 404)) throw error;
    }
    this.#fetchedReplies.set(key, { replies, at: Date.now() });
  }

  #showReplies(declaration: Declaration, replyProgress: Progress | undefined): void {
    const { entries, withUnreadReplies } = this.#shelfOf(declaration);
    const arrived = new Set(withUnreadReplies.filter((entry) => !this.#hasUnreadReplies(entry)));
    this.#shelve(
      declaration,
      entries.map((entry) => (arrived.has(entry) ? this.#toEntry(declaration, entry.row) : entry)),
    );
    this.#update(declaration, { replyProgress });
  }

  #hasUnreadReplies({ key, row }: Entry): boolean {
    const fetchedAt = this.#fetchedReplies.get(key)?.at ?? -Infinity;
    return !repliesIn(row) && Date.now() - fetchedAt >= REPLIES_FRESH_FOR_MS;
  }

  #toEntry(declaration: Declaration, row: Row): Entry {
    const fetched = this.#fetchedReplies.get(keyOf({ declaration, row }))?.replies;
    return toEntry(declaration, row, repliesIn(row) ?? fetched ?? (row.replies as Reply[] | null) ?? []);
  }

  #withWrites(
    declaration: Declaration,
    entries: readonly Entry[],
    written: Map<string, Row | null>,
  ): Entry[] {
    return [
      ...[...written.values()].flatMap((row) => (row ? this.#toEntry(declaration, row) : [])),
      ...entries.filter(({ row }) => !written.has(row.id)),
    ];
  }

  #shelve(declaration: Declaration, entries: Entry[]): void {
    entries.sort(newestFirst);
    const hasReplyCall = endpointOf(declaration.name).replies !== undefined;
    const withUnreadReplies = hasReplyCall ? entries.filter((entry) => this.#hasUnreadReplies(entry)) : [];
    this.#update(declaration, { entries, withUnreadReplies });
  }

  #shelfOf(declaration: Declaration): Shelf {
    return this.#shelves.find((shelf) => shelf.declaration === declaration)!;
  }

  #update(declaration: Declaration, changes: Partial<Shelf>): void {
    this.#shelves = this.#shelves.map((shelf) =>
      shelf.declaration === declaration ? { ...shelf, ...changes } : shelf,
    );
    for (const listener of this.#listeners) listener();
  }
}
