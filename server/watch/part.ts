/** How the things that are built on the watch hear of what it reads, and add to what it sends. */
import type { ResourceName } from '../../src/dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../../src/dataProvider/index.ts';
import type { AlertKind } from '../../src/dataProvider/journal/watch.ts';
import type { Row } from '../../src/dataProvider/records.ts';
import type { Store } from '../journal/store/Store.ts';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';

/** It has no place for words, so that no student's can get into a message. */
export interface Alert {
  kind: AlertKind;
  count?: number;
  isUrgent?: boolean;
  /** The ids of the reports or flags that it is about. It is told again of those that nobody takes. */
  subjects?: string[];
}

/** A page or a few of one list. What a part writes on hearing it is committed with the rows' fingerprints. */
export interface Reading {
  store: Store;
  scope: string;
  resource: ResourceName;
  /**
   * Every row that was read, seen before or not. An alumni post whose list does not hold its replies has
   * `replies: null`, and comes again once they have been read.
   */
  rows: Row[];
  /** The ids among them that were not seen before, or have changed. */
  changed: ReadonlySet<string>;
  /** The rows were there before the watch began, or may have been, but for those in `arrived`. */
  isFirstRead: boolean;
  /** The ids of rows that have come since the watch began, and were not seen before. */
  arrived: ReadonlySet<string>;
  /** The ids of rows that a whole and steady read has shown to be no longer listed. */
  gone: string[];
  alert(alert: Alert): void;
  /** Makes the alert for this report urgent, if it has just arrived. */
  markUrgent(id: string): void;
}

export interface RoundEnd {
  store: Store;
  commits: GroupCommit;
  scope: string;
  /** Signed in as the watch account. Its writes go through the journal, and it keeps to the platform's waits. */
  data: CampusDataProvider;
  /** Call it inside a commit. */
  alert(alert: Alert): void;
}

export interface DigestLine {
  /** In English, such as "Overdue cases". */
  label: string;
  count: number;
}

export interface WatchPart {
  /** Runs inside the transaction. */
  hear?(reading: Reading): void;
  /** Runs after each round that read more than reports. It never holds up the next read of reports. */
  afterRound?(round: RoundEnd): Promise<void>;
  /** Whether an admin has dealt with the subject of one of this part's alerts. */
  isTaken?(store: Store, scope: string, kind: AlertKind, subject: string): boolean;
  digest?(store: Store, scope: string): DigestLine[];
}
