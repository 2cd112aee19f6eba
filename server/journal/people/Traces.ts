/** Finds one person in text and in copies, and takes them out. Nothing here reads a clock or a database. */
import { hash } from 'node:crypto';
import { person } from '../../../src/dataProvider/records.ts';
import { isObject, text, type Json } from '../../../src/dataProvider/values.ts';
import { foldText, type Span } from '../../../src/text/foldText.ts';
import { leadsIn } from '../../../src/text/leads.ts';
import { wordsIn, type Word } from '../../../src/text/words.ts';
import { subjectOf } from '../store/subject.ts';

/** What stands where something was erased, in any language. */
export const ERASED = '[…]';

/** So many of their words in a row are a quotation in what is written about them, and in anything else. */
const QUOTED_NEAR = 3;
const QUOTED_FAR = 6;

/** All by which a person is known. The first of each list is the latest. */
export interface Identity {
  ids: string[];
  /** In lower case. */
  emails: string[];
  names: string[];
  /** The subjects of their posts and events. */
  posts: string[];
  /** The ids of other accounts with one of their names. */
  namesakes: string[];
  /** Fingerprints of what they wrote, so that an erasure under way keeps no copy of it. */
  prints: string[];
}

export interface Setting {
  /** The text is about them, so a first name, a short quotation or a number from their posts is theirs. */
  isAboutThem?: boolean;
  /** The text is about a namesake, so the name is not theirs. */
  isAboutNamesake?: boolean;
  /** The text is an admin's, who may be quoting them. Another member's same words are that member's own. */
  mayQuote?: boolean;
}

const printOf = (...parts: unknown[]): string => hash('sha1', parts.join(' '), 'base64').slice(0, 11);
const plain = (words: Word[]): string[] => words.map(({ word }) => word);

export const replyPrint = ({ createdAt, replyText }: { createdAt?: unknown; replyText?: unknown }): string =>
  printOf('reply', createdAt, replyText);

export function printsOf(written: string): string[] {
  const words = plain(wordsIn(written));
  return [
    ...words.map((word) => printOf('word', word)),
    ...words.slice(QUOTED_NEAR - 1).map((_, at) => printOf('run', ...words.slice(at, at + QUOTED_NEAR))),
    ...(words.length < QUOTED_FAR ? [printOf('whole', ...words)] : []),
    ...leadsIn(written).map(({ key }) => printOf('lead', key)),
  ];
}

function runsOf(words: Word[], run: string[]): Span[] {
  return words.flatMap(({ span: [start] }, at): Span[] => {
    const last = run.every((word, next) => words[at + next]?.word === word) && words[at + run.length - 1];
    return last ? [[start, last.span[1]]] : [];
  });
}

function without(written: string, spans: Span[]): string {
  let [kept, at] = ['', -1];
  for (const [start, end] of spans.sort(([one], [other]) => one - other)) {
    const between = written.slice(Math.max(at, 0), start);
    if (at < 0 || between.trim() !== '') kept += between + ERASED;
    at = Math.max(at, end);
  }
  return kept + written.slice(Math.max(at, 0));
}

const escaped = (literal: string): string => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export class Traces {
  readonly identity: Identity;
  /** Of their account, under every id and email. */
  readonly accounts: string[];
  readonly #subjects: Set<string>;
  readonly #namesakes: Set<string>;
  readonly #prints: Set<string>;
  readonly #names: string[][];
  readonly #fullNames: string[][];
  readonly #emails: RegExp[];
  readonly #isTheirWord = new Map<string, boolean>();

  constructor(identity: Identity) {
    const { ids, emails, names, posts, namesakes, prints } = identity;
    this.identity = identity;
    this.accounts = [...ids, ...emails].map((key) => subjectOf('people', key));
    this.#subjects = new Set([...this.accounts, ...posts]);
    this.#namesakes = new Set(namesakes.map((id) => subjectOf('people', id)));
    this.#prints = new Set(prints);
    this.#names = names.map((name) => plain(wordsIn(name))).filter((words) => words.length > 0);
    this.#fullNames = this.#names
      .filter((words) => words.length > 1)
      .flatMap((words) => [words, [...words.slice(-1), ...words.slice(0, -1)]]);
    this.#emails = emails.map(
      (email) => new RegExp(`(?<![\\w+-]|\\w\\.)${escaped(email)}(?![\\w-]|\\.[a-z]+\\.?[a-z])`, 'gi'),
    );
  }

  /** Their account, or one of their posts or events. */
  owns(subject: string | null): boolean {
    const isEmail = subject?.includes('@');
    return subject !== null && this.#subjects.has(isEmail ? subject.toLowerCase() : subject);
  }

  is(who: unknown): boolean {
    const { id, email } = person(who, '');
    return [id, email].some((key) => key !== '' && this.owns(subjectOf('people', key)));
  }

  /** A reply that has lost its author is known by its time and words. */
  wrote(reply: Json): boolean {
    const { id, email } = person(reply.createdBy, '');
    return id || email ? this.is(reply.createdBy) : this.#prints.has(replyPrint(reply));
  }

  /** For what is written about these subjects. */
  settingOf(subjects: (string | null)[]): Setting {
    const isAboutThem = subjects.some((subject) => this.owns(subject));
    const isAboutNamesake = !isAboutThem && subjects.some((subject) => this.#namesakes.has(subject ?? ''));
    return { isAboutThem, isAboutNamesake };
  }

  clean(written: string, { isAboutThem, isAboutNamesake, mayQuote }: Setting = {}): string {
    const spans = this.#emails.flatMap((email) =>
      Array.from(written.matchAll(email), ({ 0: found, index }): Span => [index, index + found.length]),
    );
    if (isAboutThem || mayQuote || this.#mayName(written)) {
      const words = wordsIn(written);
      const parts = isAboutThem ? this.#names.flat().filter((word) => word.length > 1) : [];
      const names = isAboutNamesake ? [] : [...this.#fullNames, ...parts.map((word) => [word])];
      spans.push(...names.flatMap((name) => runsOf(words, name)));
      if (mayQuote) spans.push(...this.#quotations(words, isAboutThem));
    }
    if (isAboutThem && mayQuote) {
      const leads = leadsIn(written).filter(({ key }) => this.#prints.has(printOf('lead', key)));
      spans.push(...leads.map(({ span }) => span));
    }
    return without(written, spans);
  }

  /** Gives the very same JSON if it has nothing of theirs. */
  cleanJson(json: string, setting: Setting = {}): string {
    const value: unknown = JSON.parse(json);
    const cleaned = JSON.stringify(this.#cleanValue(value, setting));
    return cleaned === JSON.stringify(value) ? json : cleaned;
  }

  #cleanValue(value: unknown, setting: Setting): unknown {
    if (typeof value === 'string') return this.clean(value, setting);
    if (Array.isArray(value)) {
      const isTheirs = (item: unknown): boolean =>
        isObject(item) && ('replyText' in item ? this.wrote(item) : this.is(item));
      return value.filter((item) => !isTheirs(item)).map((item) => this.#cleanValue(item, setting));
    }
    if (!isObject(value)) return value;

    const { id, email } = person(value, '');
    const isPerson = 'firstName' in value || 'email' in value;
    if (isPerson && this.is(value)) return {};
    // Somebody else, whatever they are called. Only an account's copy has replies.
    const isOther = isPerson && (id !== '' || email !== '');
    const isSigned = person(value.createdBy, '').id !== '' && !this.is(value.createdBy);
    const namesTheirs = this.owns(subjectOf(text(value.resource), text(value.threadId ?? value.recordId)));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        if (namesTheirs && (key === 'thread' || key === 'name')) return [key, ERASED];
        const isOthersName = isOther ? key !== 'replies' && key !== 'bio' : isSigned && key === 'author';
        return [
          key,
          isOthersName || key === 'kind' || key === 'resource' ? item : this.#cleanValue(item, setting),
        ];
      }),
    );
  }

  /** Far quicker than finding the words, and nearly every text fails it. */
  #mayName(written: string): boolean {
    const folded = foldText(written);
    return this.#fullNames.some((words) => words.every((word) => folded.includes(word)));
  }

  #quotations(words: Word[], isNear = false): Span[] {
    const spans: Span[] = [];
    const isTheirs = words.map(({ word }) => this.#knows(word));
    const has = (kind: string, at: number, length: number): boolean =>
      at + length <= words.length &&
      isTheirs.slice(at, at + length).every(Boolean) &&
      this.#prints.has(printOf(kind, ...plain(words.slice(at, at + length))));
    const add = (at: number, length: number): number =>
      spans.push([words[at]?.span[0] ?? 0, words[at + length - 1]?.span[1] ?? 0]);

    for (let at = 0, runs = 0; at < words.length; at++) {
      runs = has('run', at, QUOTED_NEAR) ? runs + 1 : 0;
      const quoted = runs && runs + QUOTED_NEAR - 1;
      if (quoted >= (isNear ? QUOTED_NEAR : QUOTED_FAR)) add(at - runs + 1, quoted);
      for (let length = isNear ? 1 : QUOTED_NEAR; length < QUOTED_FAR; length++)
        if (has('whole', at, length)) add(at, length);
    }
    return spans;
  }

  #knows(word: string): boolean {
    const known = this.#isTheirWord.get(word) ?? this.#prints.has(printOf('word', word));
    this.#isTheirWord.set(word, known);
    return known;
  }
}
