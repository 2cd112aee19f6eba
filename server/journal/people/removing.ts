/** Takes a person out of every table of one campus. Who acted, and when, stays. */
import { rosterKey } from '../../../src/dataProvider/journal/rosters.ts';
import { text, type Json } from '../../../src/dataProvider/values.ts';
import type { Value } from '../../sqlite/Connection.ts';
import { eraseCopy } from '../../watch/flags/flags.ts';
import { eraseEvidence } from '../store/erasing.ts';
import { CASE_OF_NOTE } from '../store/notes.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import { indexEntry } from '../store/terms.ts';
import { indexCase, wordsColumn } from '../store/words.ts';
import { casesOf, flagNames, isByThem, settingOfCase, type CaseText, type FlagText } from './guards.ts';
import { AMONG } from './kept.ts';
import { ERASED, type Setting, type Traces } from './Traces.ts';

type Columns = Record<string, string | null>;

interface EntryText extends Columns {
  subject: string | null;
  author: string | null;
}

const READ_AT_A_TIME = 5000;

class Removal {
  readonly #store: Store;
  readonly #scope: string;
  readonly #traces: Traces;
  /** A job's reason is repeated in each of its rows. */
  readonly #cleaned = new Map<string, string>();

  constructor(store: Store, scope: string, traces: Traces) {
    this.#store = store;
    this.#scope = scope;
    this.#traces = traces;
  }

  run(): void {
    const cases = new Map(casesOf(this.#store, this.#scope).map((one) => [one.id, this.#fromCase(one)]));
    this.#fromNotes(cases);
    this.#fromEntries(this.#fromJobs());
    this.#fromWatch();
    this.#fromSettings();
    this.#store.db.run('UPDATE owner SET indexHoldsErased = 1, needsVacuum = 1');
  }

  /** Gives the setting for its notes. The guards have shown that a recent case has nothing of them but old links. */
  #fromCase(one: CaseText): Setting {
    const { db, clock } = this.#store;
    const traces = this.#traces;
    const { isAboutThem, isAboutNamesake } = settingOfCase(traces, one);
    const ofOthers = { isAboutNamesake, isAboutThem: isAboutThem && !one.isRecent };
    const ofAdmins = { ...ofOthers, mayQuote: !one.isRecent };
    const changes = [this.#save('cases', one.id, one, this.#texts(one, ['title', 'outcome'], ofAdmins))];

    for (const link of one.links) {
      const isTheirs = isByThem(traces, link);
      if (isTheirs) eraseEvidence(this.#store, [link.id]);
      const byEmail = link.subject.includes('@') && traces.owns(link.subject);
      const cleaned = {
        ...(!isTheirs && this.#json(link, ['read', 'saw', 'changedTo'], { isAboutNamesake })),
        name: traces.owns(link.subject) ? ERASED : traces.clean(link.name, { isAboutNamesake }),
        ...(isTheirs && { person: null }),
        ...(byEmail && this.#account),
      };
      changes.push(this.#save('caseLinks', link.id, link, cleaned));
    }
    for (const [table, column, setting] of [
      ['caseEvents', 'happening', ofAdmins],
      ['caseReports', 'content', ofOthers],
    ] as const) {
      for (const row of db.all<{ id: number }>(`SELECT id, ${column} FROM ${table} WHERE caseId = ?`, [
        one.id,
      ]))
        changes.push(this.#save(table, row.id, row, this.#json(row, [column], setting)));
    }
    if (changes.includes(true)) {
      indexCase(this.#store, one.id);
      db.run('UPDATE cases SET position = ? WHERE id = ?', [clock.next(), one.id]);
    }
    return ofAdmins;
  }

  #fromNotes(cases: Map<number, Setting>): void {
    const notes = this.#store.db.all<{ id: number; subject: string; text: string; caseId: number }>(
      `SELECT id, subject, text, ${CASE_OF_NOTE} AS caseId FROM notes WHERE scope = ?`,
      [this.#scope],
    );
    for (const note of notes) {
      const setting = cases.get(note.caseId) ?? { ...this.#traces.settingOf([note.subject]), mayQuote: true };
      const text = this.#traces.clean(note.text, setting);
      this.#save('notes', note.id, note, {
        ...(text !== note.text && { text, words: wordsColumn(text) }),
        ...(note.subject.includes('@') && this.#traces.owns(note.subject) && this.#account),
      });
    }
  }

  /** Gives the ids of those whose labels have changed, since a label is among the terms of each row. */
  #fromJobs(): Set<string> {
    const { db } = this.#store;
    const { accounts, identity } = this.#traces;
    const sql = `SELECT firstEntryId, id, label, reason, id IN (
      SELECT jobId FROM entries WHERE scope = ? AND subject ${AMONG} AND jobId IS NOT NULL
    ) AS isAboutThem FROM jobs WHERE scope = ?`;
    const values = [this.#scope, JSON.stringify([...accounts, ...identity.posts]), this.#scope];
    const renamed = new Set<string>();
    for (const job of db.all<{ firstEntryId: number; id: string; label: string; isAboutThem: number }>(
      sql,
      values,
    )) {
      const isAboutThem = job.isAboutThem === 1;
      const label = this.#traces.clean(job.label, { isAboutThem });
      const reason = this.#texts(job, ['reason'], { isAboutThem, mayQuote: true });
      this.#save('jobs', job.firstEntryId, job, { label, ...reason });
      if (label !== job.label) renamed.add(job.id);
    }
    return renamed;
  }

  #fromEntries(renamedJobs: Set<string>): void {
    // As one JSON value, since the driver takes far longer over a row for each.
    const sql = `SELECT json_group_array(json_array(id, isHeld, json_object(
        'subject', subject, 'jobId', jobId, 'name', name, 'author', author, 'before', before, 'after', after,
        'reason', reason, 'message', message, 'phrase', phrase
      ))) AS entries FROM (
        SELECT *, id IN (SELECT entryId FROM heldCopies) AS isHeld FROM entries WHERE id > ? AND +scope = ? ORDER BY id LIMIT ?
      )`;
    for (let after: number | undefined = 0; after !== undefined;) {
      const page: string | undefined = this.#store.db.get<{ entries: string }>(sql, [
        after,
        this.#scope,
        READ_AT_A_TIME,
      ])?.entries;
      const entries = JSON.parse(page ?? '[]') as [number, number, EntryText][];
      for (const [id, isHeld, entry] of entries) {
        const hasChanged = this.#save('entries', id, entry, this.#cleanEntry(entry, isHeld === 1));
        if (hasChanged || renamedJobs.has(entry.jobId ?? '')) indexEntry(this.#store, id);
      }
      after = entries.at(-1)?.[0];
    }
  }

  /** The name and author of a held copy stay with it. */
  #cleanEntry(entry: EntryText, isHeld: boolean): Columns {
    const traces = this.#traces;
    const author = JSON.parse(entry.author ?? '{}') as Json;
    const setting = traces.settingOf([entry.subject, subjectOf('people', text(author.id))]);
    const isTheirs = setting.isAboutThem || traces.is(author);
    const ofAdmins = { ...setting, isAboutThem: isTheirs, mayQuote: true };
    const naming = isTheirs
      ? { name: null, author: text(author.id) ? JSON.stringify({ id: author.id }) : null }
      : this.#texts(entry, ['name'], setting);
    return {
      ...(!isHeld && naming),
      ...(entry.subject?.includes('@') && traces.owns(entry.subject) && this.#account),
      ...this.#texts(entry, ['reason', 'message'], ofAdmins),
      ...this.#json(entry, ['before', 'after', 'phrase'], setting),
    };
  }

  #fromWatch(): void {
    const [store, scope, traces] = [this.#store, this.#scope, this.#traces];
    const { db } = store;
    // The row stays as one that was dealt with, or the next round would copy what is still up again.
    for (const flag of db.all<FlagText>('SELECT * FROM flags WHERE scope = ? AND copy IS NOT NULL', [scope]))
      if (flagNames(traces, flag)) eraseCopy(store, scope, flag.id);

    for (const { id, text } of db.all<{ id: string; text: string }>(
      'SELECT * FROM watchlist WHERE scope = ?',
      [scope],
    ))
      if (traces.clean(text) !== text)
        db.run('DELETE FROM watchlist WHERE scope = ? AND id = ?', [scope, id]);

    for (const email of traces.identity.emails)
      db.run('DELETE FROM rosterEmails WHERE scope = ? AND email = ?', [scope, rosterKey(email)]);
  }

  /** What admins have named or worded for the whole campus. */
  #fromSettings(): void {
    const { db } = this.#store;
    for (const [table, column, form] of [
      ['readyReasons', 'reasons', 'cleanJson'],
      ['caseCategories', 'categories', 'cleanJson'],
      ['rosters', 'tabs', 'cleanJson'],
      ['rosters', 'fileName', 'clean'],
    ] as const) {
      const sql = `UPDATE ${table} SET ${column} = ? WHERE scope = ? AND ${column} = ?`;
      for (const kept of db
        .values(`SELECT ${column} FROM ${table} WHERE scope = ?`, [this.#scope])
        .flat() as string[])
        db.run(sql, [this.#traces[form](kept), this.#scope, kept]);
    }
  }

  /** In place of an email that served as their id. */
  get #account(): Columns {
    const [recordId = ERASED] = this.#traces.identity.ids;
    return { recordId, subject: subjectOf('people', recordId) };
  }

  #texts(row: object, columns: string[], setting: Setting): Columns {
    return this.#map(row, columns, setting, (text) => this.#traces.clean(text, setting));
  }

  #json(row: object, columns: string[], setting: Setting): Columns {
    return this.#map(row, columns, setting, (json) => this.#traces.cleanJson(json, setting));
  }

  #map(row: object, columns: string[], setting: Setting, clean: (text: string) => string): Columns {
    const mapped: Columns = {};
    for (const column of columns) {
      const value = (row as Columns)[column];
      if (typeof value !== 'string') continue;
      const key = [column, setting.isAboutThem, setting.isAboutNamesake, setting.mayQuote, value].join();
      mapped[column] = this.#cleaned.get(key) ?? clean(value);
      this.#cleaned.set(key, mapped[column]);
    }
    return mapped;
  }

  /** Says whether anything has changed. */
  #save(table: string, rowid: number, row: object, columns: Columns): boolean {
    const changed = Object.entries(columns).filter(([name, value]) => value !== (row as Columns)[name]);
    if (changed.length === 0) return false;
    const values: Value[] = [...changed.map(([, value]) => value), rowid];
    this.#store.db.run(
      `UPDATE ${table} SET ${changed.map(([name]) => `${name} = ?`).join()} WHERE rowid = ?`,
      values,
    );
    return true;
  }
}

/** Hold the copies first. Sweep afterwards, to erase it from the index and the files too. */
export const removePerson = (store: Store, scope: string, traces: Traces): void =>
  new Removal(store, scope, traces).run();
