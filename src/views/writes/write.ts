import type { Filter } from '../../dataProvider/filter.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Decision, Row } from '../../dataProvider/records.ts';
import type { Json } from '../../dataProvider/values.ts';
import type { WriteMeta } from '../../dataProvider/writes.ts';
import type { Declaration } from '../../resources/declaration.ts';

export type RowAction = Decision | 'delete';

/** A row as the admin saw it, and the list that it is from. */
export interface Target {
  declaration: Declaration;
  row: Row;
}

/** A short first page that is likely to hold a row. */
export interface Shortcut {
  filter: Filter;
  rows: number;
}

interface Details {
  /** What to call it in messages while there is no whole row to name. */
  label?: string | undefined;
  reason?: string | undefined;
  job?: WriteMeta['job'];
  /** The id of the colleague's journal entry that the admin chose to override. */
  override?: number | undefined;
  /** It outlives a closing page. */
  keepalive?: boolean;
  /** It is one of many, and the views follow them in batches. A job's and the queue's always are. */
  isOneOfMany?: boolean;
  /** Where the check should look first. */
  shortcut?: Shortcut | undefined;
}

export interface RowWrite extends Target, Details {
  action: RowAction;
  /** For the delete of an account: what it wrote in threads, which the journal keeps with its copy. */
  replies?: readonly object[];
}

export interface Update extends Target, Details {
  action: 'update';
  /** What differs from `row` is the admin's change. */
  data: Json;
}

export interface Create extends Details {
  action: 'create';
  declaration: Declaration;
  row?: undefined;
  data: Json;
  /** Two records with one identity are the same. With it, a record that is there by now is not added again. */
  identity?: (record: Row) => string;
  /** The journal's position when the check found no such record. The journal refuses it if one came since. */
  absentAt?: number | undefined;
}

/** Something that a declaration lets an admin do to a row, besides deciding, editing and deleting it. */
export interface OwnAction {
  /** Names it on a button. Like `done`, it is a key or plain words. */
  verb: string;
  /** The toast. Without it, the server's own words are shown. */
  done?: string | undefined;
  /** Makes the call. `row` has just been checked, and `meta` is for the journal. */
  send: (
    api: CampusDataProvider,
    row: Row,
    meta: WriteMeta,
  ) => Promise<{ data?: Json; message?: string; entryId?: number | undefined } | void>;
}

export interface OwnWrite extends Target, Details {
  action: 'own';
  own: OwnAction;
}

/** A write to a row that exists. */
export type Change = RowWrite | Update | OwnWrite;

export type Write = Change | Create;

export interface Done {
  is: 'done';
  /** The server's own words, or ''. */
  message: string;
  /** Null once it is deleted. */
  record: Row | null;
  entryId?: number | undefined;
}

/** Not sent, because the row is no longer as the admin saw it. */
export interface Changed {
  is: 'changed';
  /** What happened to it, and who did it as far as that is known. */
  message: string;
  /** As it is now: null if it is no longer listed, and undefined if that is not known. */
  record: Row | null | undefined;
  /** It is as the write would have left it. */
  isAsWanted: boolean;
  /** The same write, over that change. */
  anyway?: Write | undefined;
}

/** An unknown one may have been carried out, and a refused one was not. */
export interface Failed {
  is: 'refused' | 'unknown';
  message: string;
  record?: undefined;
  error: unknown;
}

export type Outcome = Done | Changed | Failed;

export interface Written {
  write: Write;
  outcome: Outcome;
  /** The outcome's record. */
  record: Row | null | undefined;
}

export const isDecision = (action: string): action is Decision =>
  action === 'approved' || action === 'rejected';

export const keyOf = ({ declaration, row }: Target): string => `${declaration.name}/${row.id}`;

export const rowOf = (write: Write): Row =>
  write.action === 'create' ? { ...write.data, id: '' } : write.row;

export const labelOf = (write: Write): string => write.label ?? write.declaration.nameOf(rowOf(write));
