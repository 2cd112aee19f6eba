import { foldText, unfolder, type Span } from './foldText.ts';
import { leadsIn, mentionsInFolded, typedLead, type LeadKind } from './leads.ts';
import { wordsIn, wordsInFolded, type Word } from './words.ts';

export type PatternKind = 'words' | LeadKind;

/** What an entry of the watchlist looks for. Two entries are the same when their keys are. */
export interface Pattern {
  kind: PatternKind;
  /** As in `words:pay * advance` or `phone:9876543210`. */
  key: string;
}

export interface Match<Entry> {
  entry: Entry;
  span: Span;
}

/** Letters that take the place of `*` while an entry is read as words or as a link. */
const STAR = 'zqxzq';
/** A `*` on its own stands for up to this many words. */
const LONGEST_GAP = 3;
/** Words with `*` are looked up by this many of their letters, so they need as many in a row. */
const ANCHOR_LENGTH = 2;
const PART_OF_NUMBER = /^(?=\*|.*\*$)[+*\d ()-]+$/;
const FEWEST_DIGITS = 5;

const longestPiece = (glob: string): string =>
  glob.split('*').reduce((longest, piece) => (piece.length > longest.length ? piece : longest));

const bodyOf = (key: string): string => key.slice(key.indexOf(':') + 1);

function leadPattern(folded: string): Pattern | undefined {
  if (PART_OF_NUMBER.test(folded) && folded.replace(/\D/g, '').length >= FEWEST_DIGITS) {
    return { kind: 'phone', key: `phone:${folded.replace(/^(?:\+ ?91|0)|[^\d*]/g, '')}` };
  }
  // A domain covers its subdomains and pages as it is, and a star within a number is a separator.
  const plain = typedLead(folded.replace(/^\*\.|\/\*$/g, ''));
  const isPlain =
    plain?.kind === 'phone' || (plain?.kind === 'domain' && /^(?:\*\.)?[^*]+(?:\/\*)?$/.test(folded));
  const lead = isPlain ? plain : typedLead(folded.replaceAll('*', STAR));
  return lead && { kind: lead.kind, key: lead.key.replaceAll(STAR, '*') };
}

function wordsPattern(folded: string): Pattern {
  const words = wordsIn(folded.replaceAll('*', STAR)).map(({ word }) => word.replaceAll(STAR, '*'));
  const phrase = words.join(' ').replace(/^(?:\*(?: |$))+|(?: \*)+$|(?<= \*)(?: \*)+(?= )/g, '');
  return { kind: 'words', key: `words:${phrase}` };
}

/** Undefined for what has no word in it, or a `*` with so little beside it that it would match most things. */
export function patternOf(typed: string): Pattern | undefined {
  const folded = foldText(typed).trim().replace(/\*+/g, '*');
  const pattern = leadPattern(folded) ?? wordsPattern(folded);
  const body = bodyOf(pattern.key);
  const isVague = (part: string): boolean =>
    part !== '*' && part.includes('*') && longestPiece(part).length < ANCHOR_LENGTH;
  return /[\p{L}\p{N}]/u.test(body) && !body.split(' ').some(isVague) ? pattern : undefined;
}

/** Only a word or phrase can make a report urgent: nothing that is, or holds, a number, an email or a handle. */
export const marksReports = (typed: string): boolean =>
  patternOf(typed)?.kind === 'words' && /\p{L}/u.test(typed) && leadsIn(typed).length === 0;

/** A quick test that each folded text with a match passes. */
export function hintFor({ kind, key }: Pattern): (folded: string) => boolean {
  const piece = kind === 'phone' ? '' : longestPiece(bodyOf(key).replace(/[^\p{L}\p{M}\p{N}]/gu, '*'));
  return (folded) => (piece ? folded.includes(piece) : /\d/.test(folded));
}

/** Piece by piece, since a regular expression with many stars can take for ever. */
function fits(glob: string, text: string): boolean {
  if (!glob.includes('*')) return glob === text;
  const [first = '', ...middle] = glob.split('*');
  const last = middle.pop() ?? '';
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** The last word of a phrase whose remaining parts begin at `from`, if they are all there. */
function endOf(parts: string[], words: Word[], from: number): Word | undefined {
  let starts = [from];
  for (const part of parts) {
    starts =
      part === '*'
        ? [...new Set(starts.flatMap((at) => Array.from({ length: LONGEST_GAP + 1 }, (_, gap) => at + gap)))]
        : starts.filter((at) => words[at] && fits(part, words[at].word)).map((at) => at + 1);
    if (starts.length === 0) return undefined;
  }
  return words[Math.min(...starts) - 1];
}

/** Finds the values whose glob fits a text, without trying every glob. */
class GlobIndex<Value> {
  readonly #exact = new Map<string, Value[]>();
  readonly #byAnchor = new Map<string, [glob: string, value: Value][]>();

  get isEmpty(): boolean {
    return this.#exact.size + this.#byAnchor.size === 0;
  }

  add(glob: string, value: Value): void {
    if (glob.includes('*'))
      append(this.#byAnchor, longestPiece(bodyOf(glob)).slice(-ANCHOR_LENGTH), [glob, value]);
    else append(this.#exact, glob, value);
  }

  find(text: string): Iterable<Value> {
    const exact = this.#exact.get(text) ?? [];
    if (this.#byAnchor.size === 0) return exact;
    const anchors = new Set<string>();
    for (let at = 0; at + ANCHOR_LENGTH <= text.length; at++) {
      const anchor = text.slice(at, at + ANCHOR_LENGTH);
      if (this.#byAnchor.has(anchor)) anchors.add(anchor);
    }
    const candidates = [...anchors].flatMap((anchor) => this.#byAnchor.get(anchor) ?? []);
    return [...exact, ...candidates.filter(([glob]) => fits(glob, text)).map(([, value]) => value)];
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** Matches a text against many entries at once. Each word and lead of the text is looked up. */
export class Watchlist<Entry extends { text: string }> {
  readonly #phrases = new GlobIndex<{ entry: Entry; rest: string[] }>();
  readonly #leads = new GlobIndex<Entry>();

  constructor(entries: Iterable<Entry>) {
    for (const entry of entries) {
      const pattern = patternOf(entry.text);
      if (pattern?.kind === 'words') {
        const [first = '', ...rest] = bodyOf(pattern.key).split(' ');
        this.#phrases.add(first, { entry, rest });
      } else if (pattern) this.#leads.add(pattern.key, entry);
    }
  }

  get isEmpty(): boolean {
    return this.#phrases.isEmpty && this.#leads.isEmpty;
  }

  /** With places in the text as it was written. They may overlap, and are in no order. */
  matchesIn(text: string): Match<Entry>[] {
    if (this.isEmpty) return [];
    const unfold = unfolder(text);
    return this.matchesInFolded(foldText(text)).map(({ entry, span }) => ({ entry, span: unfold(span) }));
  }

  matchesInFolded(folded: string): Match<Entry>[] {
    const matches: Match<Entry>[] = [];
    const words = this.#phrases.isEmpty ? [] : wordsInFolded(folded);
    for (const [at, { word, span }] of words.entries()) {
      for (const { entry, rest } of this.#phrases.find(word)) {
        const last = endOf(rest, words, at + 1);
        if (last) matches.push({ entry, span: [span[0], last.span[1]] });
      }
    }
    for (const { key, span } of this.#leads.isEmpty ? [] : mentionsInFolded(folded)) {
      for (const entry of this.#leads.find(key)) matches.push({ entry, span });
    }
    return matches;
  }
}
