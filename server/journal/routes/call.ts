import type { Caller } from '../caller.ts';
import type { Originals } from '../cases/originals.ts';
import type { Queues } from '../Queues.ts';
import type { GroupCommit } from '../../sqlite/GroupCommit.ts';
import type { Watch } from '../../watch/Watch.ts';
import type { Store } from '../store/Store.ts';
import type { Upkeep } from '../Upkeep.ts';

export interface Services {
  store: Store;
  commits: GroupCommit;
  queues: Queues;
  upkeep: Upkeep;
  watch: Watch;
}

/** A request by an admin who may see the journal. Whatever it reads or writes is confined to `caller.scope`. */
export interface Call extends Services {
  caller: Caller;
  /** The `:id` of its path. */
  id: string;
  query: unknown;
  body: unknown;
  /** Reads the platform as the caller. */
  originals: () => Originals;
}

export type Handler = (call: Call) => object | Promise<object>;
