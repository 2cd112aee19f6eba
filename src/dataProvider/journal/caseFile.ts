/** Cases as the journal sends them. `State` is spelled one way on the wire, and another in the console. */
import type { Reply, Row } from '../records.ts';
import type { Colleague, Entry } from './entries.ts';
import type { Note } from './notes.ts';

export type CaseState = 'new' | 'in progress' | 'closed';
export type SentState = 'new' | 'inProgress' | 'closed';

export const CASE_LIMITS = { title: 200, outcome: 2000, categoryName: 60, days: 365, links: 100 };

/** The `owner` filter's value for cases that have none, or whose owner has gone. */
export const NO_CASE_OWNER = 'none';

export const CASE_SORTS = [
  'priority',
  'reference',
  'title',
  'category',
  'isUrgent',
  'state',
  'owner',
  'dueDay',
  'arrivedDay',
  'changedAt',
] as const;

export interface CategoryName {
  id: string;
  name: string;
  /** It has the English name that it came with, so the console words it by its id. */
  isShipped: boolean;
}

export interface Category extends CategoryName {
  /** How many days a case may take, from its arrival. */
  days: number;
}

export interface Case<State = CaseState> {
  /** Its number on its campus. */
  id: string;
  /** Such as `2030-0014`. */
  reference: string;
  /** Empty until it has a report's text or a title of its own. */
  title: string;
  category: CategoryName | null;
  isUrgent: boolean;
  state: State;
  owner: Colleague | null;
  /** It is open, and its owner has gone. */
  needsOwner: boolean;
  /** The day of its first report, or else of its start. */
  arrivedDay: string;
  dueDay: string | null;
  isOverdue: boolean;
  /** Empty while it is open. */
  outcome: string;
  startedAt: string;
  /** When it first got an owner, or left New. */
  respondedAt: string | null;
  closedAt: string | null;
  changedAt: string;
  changedBy: Colleague;
}

/** Nothing says whether the platform still has it. Its words are empty if they were never read. */
export interface KeptReport {
  key: string;
  title: string;
  reason: string;
  location: string;
  day: string | null;
  /** How many identical reports it stands for. */
  copies: number;
}

export interface LinkName {
  resource: string;
  recordId: string;
  /** For a reply, that of its thread. */
  name: string;
  isReply: boolean;
}

export interface Copy {
  /** A row of the link's resource, or a reply. Pictures are addresses. */
  content: Row | Reply;
  at: string;
  /** Null when the server read it from the platform. Otherwise it is what this admin's browser showed. */
  seenBy: Colleague | null;
}

/** Something that a case links. Only posts, events and replies have an `original`, and an account has a `copy` once deleted. */
export interface Evidence extends LinkName {
  id: string;
  /** Null where the journal did not record it. */
  linkedAt: string | null;
  unlinkedAt: string | null;
  flag: string | null;
  copy: Copy | null;
  /** What the linking admin's browser showed, where the platform's copy says something else. */
  seenEarlier: Copy | null;
  isErased: boolean;
  /** Null until the platform has been read for it. */
  original: 'same' | 'changed' | 'gone' | null;
  checkedAt: string | null;
  /** The original as it was last read, if it differed from the copy. */
  changedTo: Row | Reply | null;
  /** The History entry of an admin's delete of it. */
  deleteEntry: string | null;
}

type Change<Kind, Value> = { kind: Kind; from: Value; to: Value };

export type Happening<State = CaseState> =
  | { kind: 'started'; from: 'nothing' | 'report' | 'post' | 'reply' | 'person' | 'flag' }
  /** How a case stood at its last change before it had a timeline. */
  | { kind: 'carriedOver'; state: State; owner: Colleague | null }
  | (Change<'state', State> & { outcome?: string })
  | Change<'owner', Colleague | null>
  | Change<'category', CategoryName | null>
  | Change<'dueDay', string | null>
  | Change<'isUrgent', boolean>
  | Change<'title' | 'outcome', string>
  | { kind: 'linked' | 'unlinked'; link: LinkName }
  /** `other` is the case that the report came from, or went to. */
  | { kind: 'joined' | 'left'; title: string; other: Pick<Case, 'id' | 'reference'> | null }
  | { kind: 'printed' | 'exported' };

export type CaseEvent<State = CaseState> = { id: string; at: string; admin: Colleague } & Happening<State>;

/** All that there is on a case. Each list is oldest first. */
export interface CaseFile<State = CaseState> extends Case<State> {
  reports: KeptReport[];
  events: CaseEvent<State>[];
  notes: Note[];
  openings: { day: string; admins: Colleague[] }[];
  evidence: Evidence[];
  /** What was done to the people and posts that it links, and to the accounts that wrote those posts. */
  actions: Entry[];
  /** Where the journal stood when this was read: a change's `seen`. */
  position: number;
}

export interface NewLink {
  resource: string;
  recordId: string;
  name: string;
  /** To link one of the record's replies: that reply, as it was read. */
  reply?: Reply | undefined;
  /** The record as the admin sees it. It is kept only if the platform cannot give it. */
  saw?: Row | undefined;
  /** The id of the flag that led to it. */
  flag?: string | undefined;
}

export interface CaseChange<State = CaseState> {
  title?: string;
  /** A category's id. It moves the due day, unless that was set by hand. */
  category?: string;
  isUrgent?: boolean;
  state?: State;
  /** Only with closing, or while closed. */
  outcome?: string;
  /** An admin's id. */
  owner?: string | null;
  /** Null goes back to the category's days. */
  dueDay?: string | null;
  link?: NewLink;
  /** An `Evidence` id. */
  unlink?: string;
  /** A report's shared key, and how many identical ones there are. It leaves any other case. */
  join?: { key: string; copies?: number };
  /** A report's key. */
  leave?: string;
  /** A colleague's change after this position refuses a change of anything but links and reports. */
  seen?: number | undefined;
}

/** It needs a `title`, a `link` or a `join`. To start from a report that has a case gives that case. */
export interface NewCase<State = CaseState> extends Omit<CaseChange<State>, 'unlink' | 'leave' | 'seen'> {
  /** Its first note. */
  note?: string;
  /** Made up by the console, so that a retry starts one case. */
  key?: string;
}
