import { endpointOf, type ResourceName } from '../../src/dataProvider/endpoints.ts';
import { hasStatus } from '../../src/dataProvider/errors.ts';
import { REPORTS } from '../../src/dataProvider/journal/reportFields.ts';
import { pageReader, type PageReader, type ServerPage } from '../../src/dataProvider/paging.ts';
import { isServerId, type Reply, type Row } from '../../src/dataProvider/records.ts';
import { RowSet } from '../../src/dataProvider/rowKeys.ts';
import type { Store } from '../journal/store/Store.ts';
import { isSqliteError } from '../sqlite/Connection.ts';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';
import { arrivalsAmong, compare, fingerprintOf, goneAmong, hidesChange, type Ends } from './compare.ts';
import type { Alert, WatchPart } from './part.ts';
import type { Session } from './Session.ts';
import * as seen from './store/seen.ts';

export interface ListContext {
  store: Store;
  commits: GroupCommit;
  scope: string;
  session: Session;
  parts: WatchPart[];
  alert(alert: Alert): void;
}

const PAGE_SIZE = 1000;
const END_SIZE = 100;
/** How far a run of new rows is followed from one end. The whole read takes over from there. */
const MAX_PAGES_FROM_END = 10;

/** A read of every page, which may take many rounds. */
interface WholeRead {
  page: number;
  pageSize: number | null;
  total?: number;
  ids: RowSet<{ id: string }>;
  /** Nothing has been seen to come or go since it began. */
  isSteady: boolean;
  /** One that leaves a doubt is repeated, but only once. */
  isRepeat: boolean;
}

const newWholeRead = (isRepeat = false): WholeRead => ({
  page: 1,
  pageSize: null,
  ids: new RowSet(),
  isSteady: true,
  isRepeat,
});

/** One list of one campus. Its order is not known, so a quick read looks at both of its ends. */
export class WatchedList {
  readonly resource: ResourceName;
  readonly #context: ListContext;
  readonly #key: [Store, string, string];
  readonly #readPage: PageReader;
  readonly #hasRepliesCall: boolean;
  readonly #began = new Date().toISOString();
  /** The posts whose replies are to be read, longest waiting first. */
  readonly #repliesDue = new Map<string, Row>();
  #whole: WholeRead | undefined;
  #mayHideRows = false;
  #lastEnds: string | undefined;
  #missed = new Set<string>();

  constructor(resource: ResourceName, context: ListContext) {
    this.resource = resource;
    this.#context = context;
    this.#key = [context.store, context.scope, resource];
    this.#readPage = pageReader(context.session.http, resource, {});
    this.#hasRepliesCall = endpointOf(resource).replies !== undefined;

    const { nextPage, pageSize } = this.#state();
    if (nextPage !== null && resource !== REPORTS) {
      this.#whole = { ...newWholeRead(true), page: nextPage, pageSize, isSteady: nextPage === 1 };
    } else if (this.#hasRepliesCall && seen.hasRepliesDue(...this.#key)) this.#whole = newWholeRead();
  }

  get isReadingWhole(): boolean {
    return this.#whole !== undefined;
  }

  /** A row may have come that no read has shown yet. */
  get mayHideRows(): boolean {
    return this.#mayHideRows && this.#whole !== undefined;
  }

  get hasRepliesDue(): boolean {
    return this.#repliesDue.size > 0;
  }

  /** Call it inside a commit. */
  beginWholeRead(): void {
    this.#whole = newWholeRead();
    this.#save({});
    if (this.#hasRepliesCall) seen.makeRepliesDue(...this.#key);
  }

  async readEnds(): Promise<void> {
    const first = await this.#readPage(1, this.resource === REPORTS ? PAGE_SIZE : END_SIZE);
    const rows = new RowSet<Row>();
    const front = rows.add(first.rows);
    let isSteady = false;
    try {
      isSteady = await this.#readOtherEnd(first, front, rows);
    } finally {
      // What did come is told, even if the next page did not.
      await this.#commit(() => this.#keepEnds(first, rows.rows, isSteady));
    }
  }

  async readNextPage(): Promise<void> {
    const whole = this.#whole;
    if (!whole) return;
    const page = await this.#readPage(whole.page, whole.pageSize ?? PAGE_SIZE);
    try {
      await this.#commit(() => whole === this.#whole && this.#keepPage(whole, page));
    } catch (error) {
      // It may have moved past a page that was not kept.
      this.#whole = newWholeRead();
      throw error;
    }
  }

  async readNextReplies(): Promise<void> {
    const [post] = this.#repliesDue.values();
    if (!post) return;
    const reply = await this.#context.session.data
      .getReplies('alumni-posts', { id: post.id })
      .catch((error: unknown) => {
        // One post that fails must not hold up the rest. It is still due when its page is next read.
        if (!hasStatus(error, 429)) this.#repliesDue.delete(post.id);
        if (!hasStatus(error, 404)) throw error;
      });
    const latest = this.#repliesDue.get(post.id);
    this.#repliesDue.delete(post.id);
    await this.#commit(() => {
      seen.noteRepliesRead(...this.#key, [post.id]);
      if (reply && latest) this.#tell([{ ...latest, replies: reply.data }], [post.id], [], []);
    });
  }

  /** Reads the last page, and inwards from either end for as long as the rows are new. False if the list moved meanwhile. */
  async #readOtherEnd({ total, isWhole }: ServerPage, front: Row[], rows: RowSet<Row>): Promise<boolean> {
    const size = front.length;
    if (isWhole || size === 0) return true;
    const isKnown = this.#state().firstReadSince === null;
    const isNew = (row: Row | undefined): boolean =>
      isKnown && row !== undefined && seen.findFingerprints(...this.#key, [row.id]).size === 0;
    const read = async (number: number): Promise<Row[] | undefined> => {
      const page = await this.#readPage(number, size);
      return page.total === total ? rows.add(page.rows) : undefined;
    };

    let [low, high] = [1, Math.ceil(total / size) + 1];
    for (
      let page: Row[] | undefined = front;
      low < Math.min(high - 1, MAX_PAGES_FROM_END) && isNew(page.at(-1));
    ) {
      page = await read(++low);
      if (!page) return false;
    }
    for (let pages = 0; high - 1 > low && pages < MAX_PAGES_FROM_END; pages++) {
      const page = await read(--high);
      if (!page) return false;
      if (!isNew(page[0])) break;
    }
    return true;
  }

  #keepEnds({ total, rows: front }: ServerPage, rows: Row[], isSteady: boolean): void {
    const { total: totalBefore, firstReadSince } = this.#state();
    const ids = rows.map(({ id }) => id);
    const isAll = isSteady && rows.length === total;
    const unseen = this.#keep(
      rows,
      isAll ? this.#findGone(new Set(ids), total > 0 && front.length === total) : [],
    );
    this.#countEarlyReports(total);

    // For reports, even a shift of the ends is followed up. Other lists leave that to their next whole read.
    const ends = this.resource === REPORTS ? fingerprintOf(ids) : undefined;
    const found = { totalBefore, total, unseen, areAsBefore: ends === this.#lastEnds };
    this.#lastEnds = ends;
    if (isAll) this.#whole = undefined;
    else this.#followUp(found, firstReadSince !== null);
    this.#mayHideRows &&= !isAll;
    this.#save({ total, ...(isAll && { firstReadSince: null }) });
  }

  /** Begins a whole read if the ends call for one, and tells the one under way that the list has moved. */
  #followUp(ends: Ends, isFirstRead: boolean): void {
    const { totalBefore, total, unseen, areAsBefore } = ends;
    const whole = this.#whole;
    const hasMoved = unseen > 0 || total !== totalBefore || !areAsBefore;
    if (hasMoved && this.resource === REPORTS) this.#whole = newWholeRead();
    else if (hasMoved && whole && whole.page > 1 && !isFirstRead) {
      whole.isSteady = false;
      // The row that is hidden may be on a page that it has passed.
      if (total > (totalBefore ?? total) + unseen) whole.isRepeat = false;
    }
    if (!isFirstRead && !hidesChange(ends)) return;
    this.#mayHideRows = true;
    this.#whole ??= newWholeRead();
  }

  #keepPage(whole: WholeRead, { rows, total, isWhole }: ServerPage): void {
    whole.isSteady &&= total === (whole.total ??= total);
    this.#countEarlyReports(total);
    if (!whole.isSteady && this.resource === REPORTS) {
      // Identical reports are told apart by counting, which a shift would upset. The next round takes it up.
      this.#whole = newWholeRead();
      this.#mayHideRows = false;
      return;
    }

    const ids = whole.ids.add(rows.map(({ id }) => ({ id })));
    const numbered = rows.map((row, index) => ({ ...row, ...ids[index] }));
    whole.pageSize ??= rows.length;
    const isLast = isWhole || rows.length === 0 || whole.page * whole.pageSize >= total;
    const isComplete = isLast && whole.isSteady && whole.ids.size === total;
    this.#keep(numbered, isComplete ? this.#findGone(whole.ids, whole.page === 1 && total > 0) : []);

    whole.page++;
    const repeats = isLast && !whole.isRepeat && (!isComplete || this.#missed.size > 0);
    if (isLast) this.#whole = repeats ? newWholeRead(true) : undefined;
    const hasEnded = isLast && (isComplete || !repeats);
    if (hasEnded) this.#mayHideRows = false;
    this.#save({ ...(hasEnded && { firstReadSince: null }), ...(isComplete && { total }) });
  }

  /** Before the first read has ended, a new report cannot be told from an old one, but it can be counted. */
  #countEarlyReports(total: number): void {
    const { total: before, firstReadSince } = this.#state();
    if (this.resource !== REPORTS || firstReadSince === null || before === null || total <= before) return;
    this.#context.alert({ kind: 'reports', count: total - before });
    this.#save({ total });
  }

  #findGone(listed: { has(id: string): boolean }, wasOneReply: boolean): string[] {
    const missing = seen.listSeenIds(...this.#key).filter((id) => !listed.has(id));
    const gone = goneAmong(missing, this.#missed, wasOneReply);
    this.#missed = new Set(gone.length === missing.length ? [] : missing);
    return gone;
  }

  /** Gives the number of rows that were not seen before. */
  #keep(rows: Row[], gone: string[]): number {
    const ids = rows.map(({ id }) => id);
    const { changed, unseen } = compare(seen.findFingerprints(...this.#key, ids), rows);
    const { firstReadSince } = this.#state();
    // A report's date is a day, which cannot say whether it came before the watch.
    const arrived =
      this.resource === REPORTS && firstReadSince !== null
        ? []
        : arrivalsAmong(unseen, firstReadSince, Date.now());

    seen.saveFingerprints(...this.#key, [...changed]);
    seen.forgetRows(...this.#key, gone);
    for (const id of ids) this.#missed.delete(id);
    for (const id of gone) this.#repliesDue.delete(id);
    this.#tell(
      this.#hasRepliesCall ? this.#queueReplies(rows) : rows,
      [...changed.keys()],
      arrived.map(({ id }) => id),
      gone,
    );
    return unseen.length;
  }

  /** Gives the posts with `replies: null` where the list has left them out, or sent only their ids. */
  #queueReplies(posts: Row[]): Row[] {
    const isHeld = ({ replies }: Row): boolean =>
      (replies as Reply[] | null)?.every(({ replyText }) => replyText !== '') ?? false;
    const due = seen.findRepliesDue(
      ...this.#key,
      posts.map(({ id }) => id),
    );
    const needNoCall: string[] = [];
    for (const post of posts.filter(({ id }) => due.has(id))) {
      if (isHeld(post) || !isServerId(post.id)) needNoCall.push(post.id);
      else this.#repliesDue.set(post.id, post);
    }
    seen.noteRepliesRead(...this.#key, needNoCall);
    return posts.map((post) => (isHeld(post) ? post : { ...post, replies: null }));
  }

  #tell(rows: Row[], changed: string[], arrived: string[], gone: string[]): void {
    const { store, scope, parts, alert } = this.#context;
    const urgent = new Set<string>();
    const reading = {
      store,
      scope,
      resource: this.resource,
      rows,
      changed: new Set(changed),
      isFirstRead: this.#state().firstReadSince !== null,
      arrived: new Set(arrived),
      gone,
      alert,
      markUrgent: (id: string) => void urgent.add(id),
    };
    for (const part of parts) part.hear?.(reading);
    if (this.resource !== REPORTS) return;
    for (const isUrgent of [true, false]) {
      const subjects = arrived.filter((id) => urgent.has(id) === isUrgent);
      if (subjects.length > 0) alert({ kind: 'reports', count: subjects.length, isUrgent, subjects });
    }
  }

  #state(): seen.ListState {
    return (
      seen.readListState(...this.#key) ?? {
        firstReadSince: this.#began,
        total: null,
        nextPage: null,
        pageSize: null,
      }
    );
  }

  #save(changes: Partial<seen.ListState>): void {
    const { page: nextPage = null, pageSize = null } = this.#whole ?? {};
    seen.saveListState(...this.#key, { ...this.#state(), nextPage, pageSize, ...changes });
  }

  /** A power cut takes rows and their alert together, and the next round finds them again. So no flush is needed. */
  async #commit(work: () => unknown): Promise<void> {
    const { store, commits } = this.#context;
    // A part's failure undoes this page alone, and not the admins' writes that share the commit.
    function attempt(): Error | undefined {
      try {
        store.db.transaction(work);
        return undefined;
      } catch (error) {
        if (isSqliteError(error, 'SQLITE_')) throw error;
        return error as Error;
      }
    }
    const commit = (): Promise<Error | undefined> => commits.commit(attempt, { needsFlush: false });
    const failure = await (this.resource === REPORTS ? commit() : inTurn(commits, commit));
    if (failure) throw failure;
  }
}

const lastInLine = new WeakMap<GroupCommit, Promise<unknown>>();

/** The pages of many campuses in one commit would hold up every request, and reports, for seconds. */
function inTurn<Result>(commits: GroupCommit, commit: () => Promise<Result>): Promise<Result> {
  const turn = lastInLine.get(commits)?.then(commit, commit) ?? commit();
  lastInLine.set(commits, turn);
  return turn;
}
