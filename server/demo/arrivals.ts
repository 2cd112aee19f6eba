/** Lets someone who tries the demo have things happen on its campus, for the watch to find. */
import { count, eq } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../http/errors.ts';
import type { Call, Handler } from '../journal/routes/call.ts';
import { keepSampleRoster } from '../watch/roster/routes.ts';
import { emailsOf, findRoster } from '../watch/roster/store.ts';
import { commit, type Database } from './db/open.ts';
import { marketplaceItems, reports, universities, users, type Status, type User } from './db/schema.ts';
import story from './seed/arrivals.json' with { type: 'json' };

type Campus = typeof universities.$inferSelect;
type Name = Pick<User, 'firstName' | 'lastName'>;

const arrival = z.object({ id: z.enum(['report', 'scammer', 'roster', 'signUp']) });

const mailboxOf = ({ firstName, lastName }: Name): string => `${firstName}.${lastName}`.toLowerCase();

class Arrivals {
  readonly #db: Database;
  readonly #campus: Campus;
  readonly #call: Call;

  constructor(db: Database, campus: Campus, call: Call) {
    this.#db = db;
    this.#campus = campus;
    this.#call = call;
  }

  /** The reports take turns, and the first is urgent. */
  report(): Promise<unknown> {
    const db = this.#db;
    const countOf = (title: string): number =>
      db.select({ rows: count() }).from(reports).where(eq(reports.title, title)).get()?.rows ?? 0;
    return commit(db, () => {
      const [next] = story.reports.toSorted((one, other) => countOf(one.title) - countOf(other.title));
      return (
        next &&
        db
          .insert(reports)
          .values({ ...next, universityId: this.#campus._id })
          .run()
      );
    });
  }

  /** He posts from a borrowed account, and signs up again with a tag on the email of his deleted one. */
  scammer(): Promise<unknown> {
    const { account, borrowed, post } = story.scammer;
    return commit(this.#db, () => {
      this.#addStudent(account, this.#freeEmail(`${mailboxOf(account)}+new`), 'pending');
      const authorId = this.#addStudent(borrowed, this.#freeEmail(mailboxOf(borrowed)), 'approved');
      const item = { ...post, authorId, universityId: this.#campus._id };
      return this.#db.insert(marketplaceItems).values(item).run();
    });
  }

  /** It has a few who wait, and those whom `signUp` brings. */
  roster(): Promise<unknown> {
    const members = this.#db.select().from(users).where(eq(users.universityId, this.#campus._id)).all();
    const waiting = members
      .filter(({ role, status, email }) => role === 'student' && status === 'pending' && !email.includes('+'))
      .slice(0, story.waitingOnRoster)
      .map(({ email }) => email);
    const coming = story.newcomers.map((name) => `${mailboxOf(name)}@${this.#campus.emailDomain}`);
    const emails = [...new Set([...waiting, ...coming])];
    return keepSampleRoster(this.#call, story.rosterFile, emails);
  }

  /** Someone from the kept roster, while it has anyone who has not signed up. */
  signUp(): Promise<unknown> {
    const { store, caller } = this.#call;
    const roster = findRoster(store, { scope: caller.scope, list: 'students' });
    return commit(this.#db, () => {
      const newcomers = story.newcomers.map((name) => `${mailboxOf(name)}@${this.#campus.emailDomain}`);
      const email =
        [...(roster ? emailsOf(store, roster) : []), ...newcomers].find((one) => !this.#isTaken(one)) ??
        this.#freeEmail('new.student');
      const [firstName = '', lastName = ''] = email
        .replace(/@.*/, '')
        .split('.')
        .map((part) => part.replace(/^./, (letter) => letter.toUpperCase()));
      return this.#addStudent({ firstName, lastName }, email, 'pending');
    });
  }

  #isTaken(email: string): boolean {
    return this.#db.select({ id: users._id }).from(users).where(eq(users.email, email)).get() !== undefined;
  }

  #freeEmail(mailbox: string): string {
    for (let number = 1; ; number++) {
      const email = `${mailbox}${number > 1 ? number : ''}@${this.#campus.emailDomain}`;
      if (!this.#isTaken(email)) return email;
    }
  }

  #addStudent(name: Name, email: string, status: Status): string | undefined {
    const { _id: universityId, campus } = this.#campus;
    const student = { ...name, ...story.studies, email, status, universityId, campus };
    return this.#db
      .insert(users)
      .values({ ...student, role: 'student' })
      .returning()
      .get()?._id;
  }
}

export const postArrival =
  (db: Database): Handler =>
  async (call) => {
    const { id } = arrival.parse(call.body);
    const { scope } = call.caller;
    const campusId = scope.replace('university:', '');
    const campus = db.select().from(universities).where(eq(universities._id, campusId)).get();
    if (!campus) throw new Refusal(403, 'Your campus is not in the demo');
    // What is there before the first round sends no alert.
    if (!call.watch.dataOf(scope)) await call.watch.roundNow(scope);
    await new Arrivals(db, campus, call)[id]();
    await call.watch.roundNow(scope);
    return { data: { id } };
  };
