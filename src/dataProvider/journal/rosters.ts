import type { Http } from '../http.ts';
import { object, type Json } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';

export const ROSTER_DAYS = 120;

export interface RosterTab {
  name: string;
  count: number;
}

export interface KeptRoster {
  /** The list that it is for: `students` or `alumni`. */
  id: string;
  /** Differs for each file that is kept. */
  version: number;
  fileName: string;
  count: number;
  tabs: RosterTab[];
  keptAt: string;
  /** The admin's name. */
  keptBy: string;
  /** Its last day, in UTC. After that it has no emails. */
  endsOn: string;
  hasEnded: boolean;
  /** The name of the admin who switched automatic approval on, while it is on. */
  automaticBy: string | null;
  /** The watch switched that off, because an approval had no effect. */
  hasStopped: boolean;
}

export interface RosterWithEmails extends KeptRoster {
  emails: string[];
}

/** Dots and plus tags count here: on a roster they can mean another person. */
export const rosterKey = (email: string): string => email.trim().normalize().toLowerCase();

/** The UTC day that is so many days ahead. */
export const dayAhead = (days: number): string =>
  new Date(Date.now() + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);

const ONE = '/rosters/{id}';
const readRoster = (sent: unknown): KeptRoster => object(sent) as Json & KeptRoster;

/**
 * Only `getOne` has the emails. `create` takes `{ id, fileName, emails, tabs, endsOn? }`, and `update` takes `endsOn`
 * or `isAutomatic`. Each also takes the `version` that the admin saw, and is refused with 409 if another is kept.
 */
export const rosters = (http: Http): Calls => ({
  getList: async ({ signal }) => asWholeList(rowsOf(await http.read('/rosters', { signal }), readRoster)),
  getOne: async ({ id, signal }) => ({
    data: readRoster((await http.read(withId(ONE, id), { signal, isLarge: true })).data),
  }),
  create: async ({ data }) => ({
    data: readRoster((await http.send('POST', '/rosters', { body: data, isLarge: true })).data),
  }),
  update: async ({ id, data }) => ({
    data: readRoster((await http.send('PUT', withId(ONE, id), { body: data })).data),
  }),
  delete: async ({ id }) => ({ data: readRoster((await http.send('DELETE', withId(ONE, id))).data) }),
});
