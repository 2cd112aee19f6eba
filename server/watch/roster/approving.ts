/** The watch approves pending accounts that are on a kept roster, where an admin has switched that on. */
import { ApiError, hasStatus } from '../../../src/dataProvider/errors.ts';
import { recogniser } from '../../../src/dataProvider/journal/remembered.ts';
import { dayAhead } from '../../../src/dataProvider/journal/rosters.ts';
import { fullName, isServerId, type Row } from '../../../src/dataProvider/records.ts';
import { text } from '../../../src/dataProvider/values.ts';
import { listRemovedAccounts } from '../../journal/remembered/accounts.ts';
import type { Store } from '../../journal/store/Store.ts';
import type { RoundEnd, WatchPart } from '../part.ts';
import * as rosters from './store.ts';

/** These keep a round within the calls that the platform is asked to allow. */
const APPROVALS_A_ROUND = 20;
const PAGES_A_ROUND = 3;
const PAGE_SIZE = 100;
const MOST_FAILURES = 3;

type AccountList = 'students' | 'alumni';

const isPending = ({ status }: Row): boolean => status === 'pending';

function dueAmong(store: Store, roster: rosters.RosterName, rows: Row[]): Row[] {
  const listed = rows.filter(
    (row) => isPending(row) && isServerId(row.id) && rosters.isOnRoster(store, roster, text(row.email)),
  );
  if (listed.length === 0) return [];
  const recognise = recogniser(listRemovedAccounts(store, roster.scope));
  return listed.filter((row) => !recognise(row).same);
}

/** One roster's share of a round. It walks the pending accounts by pages, and goes on from there in the next. */
class Approvals {
  readonly #round: RoundEnd;
  readonly #name: rosters.RosterName;
  readonly #list: AccountList;
  #left = APPROVALS_A_ROUND;

  constructor(round: RoundEnd, list: string) {
    this.#round = round;
    this.#name = { scope: round.scope, list };
    this.#list = list as AccountList;
  }

  /** Read anew for each step, as an admin may switch it off at any time. */
  get #roster(): rosters.RosterState | undefined {
    const roster = rosters.findRoster(this.#round.store, this.#name);
    return rosters.isAutomatic(roster) ? roster : undefined;
  }

  async run(): Promise<void> {
    for (let pages = 0; pages < PAGES_A_ROUND && this.#left > 0; pages++) {
      const { nextPage: page, version } = this.#roster ?? {};
      if (!page) return;
      const { rows, isLast } = await this.#read(page);
      const [first] = dueAmong(this.#round.store, this.#name, rows);
      // Those who are approved leave the page, so it is left only once it has nobody to approve.
      if (first) await this.#approvePage(first, page);
      else if (!isLast) await this.#save({ nextPage: page + 1 }, version);
      else await this.#save({ nextPage: this.#roster?.isDueAgain ? 1 : null, isDueAgain: 0 }, version);
    }
  }

  async #read(page: number): Promise<{ rows: Row[]; isLast: boolean }> {
    const params = { filter: { status: 'pending' }, pagination: { page, perPage: PAGE_SIZE } };
    const { data, total } = await this.#round.data.getList(this.#list, params);
    return { rows: data, isLast: page * PAGE_SIZE >= total };
  }

  /** The first is read back, as the call may be a wrong guess. One that fails later is the next round's first. */
  async #approvePage(first: Row, page: number): Promise<void> {
    const failure = await this.#approve(first);
    if (failure === 'withheld') return;
    const { rows } = await this.#read(page);
    if (rows.some((row) => row.id === first.id && isPending(row))) return this.#noteNoEffect(failure);
    if (this.#roster?.failures) await this.#save({ failures: 0 });
    for (const row of dueAmong(this.#round.store, this.#name, rows)) {
      if (this.#left > 0 && (await this.#approve(row)) instanceof ApiError) this.#left = 0;
    }
  }

  /** Gives nothing if the platform accepted it. */
  async #approve(row: Row): Promise<ApiError | 'withheld' | undefined> {
    const roster = this.#roster;
    if (!roster || dueAmong(this.#round.store, roster, [row]).length === 0) return 'withheld';
    const { list, version, fileName, automaticBy } = roster;
    const meta = {
      name: fullName({ firstName: text(row.firstName), lastName: text(row.lastName) }),
      author: { email: text(row.email) },
      reason: `On the roster ${fileName}. ${automaticBy} switched automatic approval on.`,
      job: {
        id: `roster-${list}-${version}-${dayAhead(0)}`,
        label: `Approve automatically from ${fileName}`,
      },
    };
    this.#left--;
    try {
      await this.#round.data.approve(this.#list, { id: row.id, status: 'approved', previousData: row, meta });
      return undefined;
    } catch (error) {
      // A wait and an ended session are the round's to deal with, and say nothing of the call.
      if (!(error instanceof ApiError) || hasStatus(error, 429) || hasStatus(error, 401)) throw error;
      return error.body?.conflict ? 'withheld' : error;
    }
  }

  /** A platform that is down for a moment gets a few rounds. */
  async #noteNoEffect(failure: ApiError | undefined): Promise<void> {
    const { store, commits, alert } = this.#round;
    const mayPass = failure !== undefined && (failure.outcomeUnknown || failure.status >= 500);
    this.#left = 0;
    await commits.commit(() => {
      const roster = this.#roster;
      if (!roster) return;
      const failures = roster.failures + 1;
      if (mayPass && failures < MOST_FAILURES) return rosters.updateRoster(store, roster, { failures });
      rosters.updateRoster(store, roster, { automaticBy: null, hasStopped: 1 });
      alert({ kind: 'rosterStopped' });
    });
  }

  /** With a version, it leaves alone a roster that has been replaced meanwhile. */
  #save(changes: Partial<rosters.RosterState>, version?: number): Promise<void> {
    const { store, commits } = this.#round;
    return commits.commit(
      () => {
        if (version === undefined || version === this.#roster?.version)
          rosters.updateRoster(store, this.#name, changes);
      },
      { needsFlush: false },
    );
  }
}

export const rosterPart: WatchPart = {
  // The pending accounts are read only once the watch has seen one to approve, so a quiet campus costs no call.
  hear({ store, scope, resource, rows }) {
    const roster = rosters.findRoster(store, { scope, list: resource });
    if (!rosters.isAutomatic(roster) || roster.nextPage === 1 || dueAmong(store, roster, rows).length === 0)
      return;
    rosters.updateRoster(store, roster, roster.nextPage === null ? { nextPage: 1 } : { isDueAgain: 1 });
  },
  async afterRound(round) {
    for (const { list } of rosters.listRosters(round.store, round.scope))
      await new Approvals(round, list).run();
  },
};
