import { wordsIn } from '../messages.ts';
import { count, instant, list, object, reference, shape, text } from '../values.ts';

export const colleague = reference({ name: text, email: text });
export type Colleague = ReturnType<typeof colleague>;

/** By id. Admins who share a name are told apart by their emails. */
export function namesOf(admins: Colleague[]): Map<string, string> {
  const distinct = [...new Map(admins.map((admin) => [admin.id, admin])).values()];
  return new Map(
    distinct.map(({ id, name, email }) => {
      const isShared = distinct.some((other) => other.name === name && other.id !== id);
      return [id, isShared ? `${name} (${email || id})` : name];
    }),
  );
}

export const ACTIONS = ['approve', 'reject', 'delete', 'create', 'update'] as const;
export type Action = (typeof ACTIONS)[number];
export type Outcome = 'done' | 'refused' | 'unknown';

const action = (value: unknown): Action => ACTIONS.find((known) => known === value) ?? 'update';
const outcome = (value: unknown): Outcome => (value === 'done' || value === 'refused' ? value : 'unknown');

/** What a job set out to do, from which its title is made in any language. `jobTitle` reads it. */
const plan = (value: unknown): unknown => value;

export const readEntry = reference({
  at: instant,
  admin: colleague,
  action,
  /** The declared words of a row action, whose `action` is then `update`. */
  verb: text,
  resource: text,
  recordId: text,
  /** Empty for a script's write. */
  name: text,
  /** Whose account it is, or who posted it. Empty when it is not known, or has been erased. */
  author: reference({ email: text }),
  before: object,
  after: object,
  outcome,
  /** Why it was refused. */
  message: text,
  /** The same for translating, where they are our server's own words. */
  phrase: (phrase) => wordsIn({ phrase }),
  reason: text,
  /** Its id is empty when the write stood alone. */
  job: reference({ label: text, plan }),
  /** The id of the colleague's entry that this one overrode. */
  overrode: text,
  /** Of a job's row: its record has a later entry that is not the job's. */
  changedSince: (value) => value === true,
  copyState: (value) => (value === 'kept' || value === 'erased' ? value : null),
});
/** One write. */
export type Entry = ReturnType<typeof readEntry>;

export const readJob = reference({
  at: instant,
  admin: colleague,
  label: text,
  plan,
  reason: text,
  resources: list(text),
  actions: list(action),
  counts: shape({ done: count, refused: count, unknown: count }),
});
/** The writes of one bulk action, roster or import. */
export type JobSummary = ReturnType<typeof readJob>;

/** A line of the history. A job's is wrapped, so that its id can never be taken for an entry's. */
export type Line = Entry | { id: string; summary: JobSummary };

export const isEntry = (line: Line): line is Entry => !('summary' in line);

export function readLine(sent: unknown, origin: string): Line {
  if (!('counts' in object(sent))) return readEntry(sent, origin);
  const summary = readJob(sent, origin);
  return { id: `job:${summary.id}`, summary };
}
