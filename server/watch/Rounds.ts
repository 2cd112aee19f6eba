import { endpointOf, endpoints, isByMembers, type ResourceName } from '../../src/dataProvider/endpoints.ts';
import { hasStatus } from '../../src/dataProvider/errors.ts';
import { REPORTS } from '../../src/dataProvider/journal/reportFields.ts';
import { WatchedList, type ListContext } from './WatchedList.ts';

const ENDS_EVERY = 5;
export const WHOLE_READ_EVERY = 60;
const WHOLE_READ_CALLS = 10;
/** Of those, so that a long list of reports leaves some for the others. */
const WHOLE_READ_CALLS_FOR_REPORTS = 3;

const SIGN_UPS_AND_POSTS = (Object.keys(endpoints) as ResourceName[]).filter((name) => {
  const endpoint = endpointOf(name);
  return endpoint.role === 'collegeAdmin' && (endpoint.holdsAccounts ?? isByMembers(endpoint));
});

interface Turn {
  list: WatchedList;
  /** The round in which its ends are next read. */
  dueIn: number;
  /** Then its whole read waits for its next turn. */
  hasFailed: boolean;
}

/** Which of a campus's lists are read in which round, and with how many calls. */
export class Rounds {
  readonly #reports: WatchedList;
  readonly #turns: Turn[];
  readonly #onFailure: (resource: string, error: unknown) => void;
  #callsForReports = 0;

  /** `onFailure` hears of a list other than reports when it starts to fail. */
  constructor(context: ListContext, onFailure: (resource: string, error: unknown) => void) {
    this.#reports = new WatchedList(REPORTS, context);
    this.#turns = SIGN_UPS_AND_POSTS.map((name) => ({
      list: new WatchedList(name, context),
      dueIn: 0,
      hasFailed: false,
    }));
    this.#onFailure = onFailure;
  }

  get #lists(): WatchedList[] {
    return [this.#reports, ...this.#turns.map(({ list }) => list)];
  }

  get unreadLists(): string[] {
    return this.#turns.filter(({ hasFailed }) => hasFailed).map(({ list }) => list.resource);
  }

  get isReadingAll(): boolean {
    return this.#lists.some((list) => list.isReadingWhole || list.hasRepliesDue);
  }

  /** Call it inside a commit. A list that is being read goes on, unless it is among those to `restart`. */
  beginWholeRead(restart?: (resource: ResourceName) => boolean): void {
    for (const list of this.#lists) {
      if (restart ? restart(list.resource) : !list.isReadingWhole) list.beginWholeRead();
    }
  }

  /** It takes as many calls as it needs to find a new report. */
  async readReports(isLimited: boolean): Promise<void> {
    const reports = this.#reports;
    await reports.readEnds();
    const allowed = isLimited ? 0 : WHOLE_READ_CALLS_FOR_REPORTS;
    this.#callsForReports = 0;
    try {
      while (reports.mayHideRows) await reports.readNextPage();
      while (reports.isReadingWhole && this.#callsForReports < allowed) {
        this.#callsForReports++;
        await reports.readNextPage();
      }
    } catch (error) {
      // Its ends were read, and the next round goes on from here.
      if (!hasStatus(error, 429)) throw error;
    }
  }

  /** A list that fails is left for later, and the others go on. Only a 429 ends it early. */
  async readOthers(round: number, readsEveryList: boolean): Promise<void> {
    // Longest waiting first, or a tight limit would always cut off the same lists.
    for (const turn of this.#turns.toSorted((a, b) => a.dueIn - b.dueIn)) {
      const index = this.#turns.indexOf(turn);
      if (round < turn.dueIn && !readsEveryList) continue;
      const hadFailed = turn.hasFailed;
      await this.#try(turn, () => turn.list.readEnds());
      // The lists take turns, so that no round has all their calls. A first failure is soon tried again.
      turn.dueIn = round + (turn.hasFailed && !hadFailed ? 1 : ENDS_EVERY - ((round + index) % ENDS_EVERY));
    }

    let calls = this.#callsForReports;
    for (let steps = this.#stepsOfWholeRead(round); steps.length > 0; steps = this.#stepsOfWholeRead(round)) {
      for (const [turn, step] of steps) {
        if (calls++ >= WHOLE_READ_CALLS) return;
        await this.#try(turn, step);
      }
    }
  }

  /** One call for each list that has more to read, beginning with another list in each round. */
  #stepsOfWholeRead(round: number): [Turn, () => Promise<void>][] {
    const steps = this.#turns
      .filter(({ hasFailed }) => !hasFailed)
      .flatMap((turn) => {
        const { list } = turn;
        const reads = [
          list.isReadingWhole && (() => list.readNextPage()),
          list.hasRepliesDue && (() => list.readNextReplies()),
        ];
        return reads
          .filter((read) => read !== false)
          .map((read): [Turn, () => Promise<void>] => [turn, read]);
      });
    return [...steps.splice(round % (steps.length || 1)), ...steps];
  }

  async #try(turn: Turn, read: () => Promise<void>): Promise<void> {
    try {
      await read();
      turn.hasFailed = false;
    } catch (error) {
      if (hasStatus(error, 429)) throw error;
      if (!turn.hasFailed) this.#onFailure(turn.list.resource, error);
      turn.hasFailed = true;
    }
  }
}
