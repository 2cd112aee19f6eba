import { test as isLink } from 'linkifyjs';
import type { Span } from './foldText.ts';
import { typedNumber } from './phones.ts';

export type LeadKind = 'phone' | 'link' | 'domain' | 'email' | 'upi' | 'handle';

/** Something by which a person can be reached or paid. */
export interface Address {
  kind: LeadKind;
  /** What every spelling of it shares. */
  normal: string;
  span: Span;
  /** Not so for what may be two words with a space missing. */
  isCertain: boolean;
  /** Where a link or domain points, without `www.`. */
  host?: string;
}

const hidden = (mark: string, word: string): string => String.raw` ?[[({] ?(?:${mark}|${word}) ?[\])}] ?`;
const HIDDEN_DOT = hidden(String.raw`\.`, 'dot');
const HIDDEN_AT = hidden('@', 'at');
const DOT = String.raw`(?:\.|${HIDDEN_DOT})`;
const hostOf = (letter: string): string =>
  `${letter}(?:${letter}|-){0,62}(?:${DOT}${letter}(?:${letter}|-){0,62}){0,8}`;
const HOST = hostOf('[a-z0-9]');
const PATH = String.raw`(?::\d{2,5})?(?:(?:/|\?(?=[\w-]+=))[\p{L}\p{M}\p{N}\-._~:/?#@!$&()*+,;=%]*)?`;

const MAILBOX = new RegExp(
  String.raw`(?<![\w+-])([\w+][\w+-]{0,63}(?:${DOT}[\w+-]{1,64}){0,5})(?:@|${HIDDEN_AT})(${HOST})`,
  'g',
);
const LINK = new RegExp(
  String.raw`(?:h(?:tt|xx)ps?(?::|\[:\])//(?:[\w.:-]{1,64}@)?(${hostOf(String.raw`[\p{L}\p{M}\p{N}]`)})|(?<![a-z0-9])(?=[a-z0-9-]{1,63}${DOT}[a-z0-9])(${HOST}))(${PATH})`,
  'gu',
);
const HANDLE = /(?<![\w@])@([a-z_]\w{2,31}(?:\.\w{1,30}){0,3})/g;

/** Endings that are seldom the next word of a sentence. `example` is the one reserved for documents and demos. */
const COMMON_ENDING = /^(?:com|net|org|edu|gov|in|co|io|ly|xyz|info|biz|example)$/;
/** Endings that scams favour, but that are everyday words too. They count after a name that is no word. */
const WORD_ENDING = /^(?:app|club|link|live|me|online|shop|site|store|top)$/;
/** B.Com, M.Tech and the like. */
const DEGREE = /^[bm]\.[a-z]+$/;
const SENTENCE_GOES_ON = /^ (?:the|an?|my|our|your|this|that|case)\b/;
const UPI_PROVIDER =
  /^(?:ok(?:axis|sbi|icici|hdfcbank|bizaxis)|[yia][bxp]l|paytm|pt(?:yes|axis|sbi|hdfc)|upi|sbi|icici|kotak|axisb|airtel|[a-z]+bank)$/;
const TRACKING = /^(?:utm_\w+|fbclid|gclid|igsh|igshid|si|usp)(?:=|$)/;
/** Sites whose first path segment is a person's handle. */
const PROFILE =
  /^(?:t\.me|telegram\.(?:me|dog)|instagram\.com|twitter\.com|x\.com)\/@?(?!joinchat\b)([a-z_][\w.]{2,})(?:\?|$)/;
const CHAT =
  /^(?:wa\.me\/|(?:api\.|web\.)?whatsapp\.com\/send\/?\?phone=|t\.me\/(?=\+))\+?(\d{8,15})(?:[?&]|$)/;

const labelsOf = (host: string): string[] => host.split(new RegExp(DOT));

const isRealEnding = (ending: string): boolean => ending === 'example' || isLink(`name.${ending}`, 'url');

/** "example.com.call me" has one word too many. */
function withoutNextWord(host: string, isEnding: RegExp, fewest: number): string {
  const labels = labelsOf(host);
  const [ending = '', next = ''] = labels.slice(-2);
  const isCountry = next.length === 2 && next !== 'me' && isRealEnding(next);
  const isRunOn = labels.length > fewest && isEnding.test(ending) && !COMMON_ENDING.test(next) && !isCountry;
  return isRunOn && host.endsWith(`.${next}`) ? host.slice(0, -next.length - 1) : host.replace(/-+$/, '');
}

function toMailbox({ 0: whole, 1: name = '', 2: written = '', index }: RegExpExecArray): Address | undefined {
  const host = withoutNextWord(withoutNextWord(written, COMMON_ENDING, 2), UPI_PROVIDER, 1);
  const labels = labelsOf(host);
  const ending = labels.at(-1) ?? '';
  if (!/^[a-z]{2,}$/.test(ending)) return undefined;
  const isUpi = labels.length === 1;
  return {
    kind: isUpi ? 'upi' : 'email',
    normal: `${labelsOf(name).join('.')}@${labels.join('.')}`,
    span: [index, index + whole.length - written.length + host.length],
    isCertain: isUpi ? UPI_PROVIDER.test(host) : isRealEnding(ending),
  };
}

/** Folding has turned other scripts' commas and brackets into ours, and no space need follow them. */
function withoutPunctuation(path: string): string {
  const [start = ''] = path.split(/[,;:!?()](?=\P{ASCII})|\.\./u);
  let end = start.length;
  while (end > 0 && '.,;:!?*~()'.includes(start.charAt(end - 1))) end--;
  return start.slice(0, end);
}

function normalPath(written: string): string {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)\??([^#]*)(.*)$/.exec(written) ?? [];
  const kept = query.split('&').filter((pair) => pair !== '' && !TRACKING.test(pair));
  // A plain anchor is a place in the same page. Any other may be what names the page.
  const page = /^#[\w-]*$/.test(fragment) ? '' : fragment;
  return path.replace(/\/$/, '') + (kept.length > 0 ? `?${kept.sort().join('&')}` : '') + page;
}

/** Without a scheme, a host needs `www.`, a path, a disguise or a common ending. */
function isBareLink(written: string, path: string, after: string): boolean {
  const labels = labelsOf(written);
  const [name = '', ending = ''] = labels.slice(-2);
  if (labels[0] === 'www' && labels.length > 2) return true;
  if (DEGREE.test(written) && !(written === 'm.me' && path)) return false;
  if (path.length > 1 || /[[({]/.test(written)) return isRealEnding(ending);
  if (ending === 'in' && labels.length === 2 && SENTENCE_GOES_ON.test(after)) return false;
  return (
    /[a-z]/.test(name) && (COMMON_ENDING.test(ending) || (WORD_ENDING.test(ending) && /[\d-]/.test(name)))
  );
}

function toLink(match: RegExpExecArray): Address | undefined {
  const { 0: whole, 1: afterScheme, 2: bare = '', 3: rest = '', index, input } = match;
  const path = withoutPunctuation(rest);
  const matched = afterScheme ?? bare;
  const written = path ? matched : withoutNextWord(matched, COMMON_ENDING, 2);
  const labels = labelsOf(written);
  if (labels.length < 2 || (!afterScheme && !/^[a-z]{2,}$/.test(labels.at(-1) ?? ''))) return undefined;

  const end = index + whole.length - rest.length - matched.length + written.length + path.length;
  const host = labels.join('.').replace(/^www\.(?=.+\.)/, '');
  const normal = host + normalPath(path);
  const isCertain = afterScheme !== undefined || isBareLink(written, path, input.slice(end, end + 6));
  const found = { span: [index, end] as Span, isCertain, host };
  const handle = PROFILE.exec(normal)?.[1];
  if (handle) return { ...found, kind: 'handle', normal: handle };
  const number = typedNumber(CHAT.exec(normal)?.[1]?.replace(/^(?=\d{11})/, '+') ?? '');
  if (number) return { ...found, kind: 'phone', normal: number };
  return { ...found, kind: normal === host ? 'domain' : 'link', normal };
}

const toHandle = ({ 0: whole, 1: name = '', index }: RegExpExecArray): Address => ({
  kind: 'handle',
  normal: name,
  span: [index, index + whole.length],
  isCertain: true,
});

/** The links, domains, emails, UPI ids and handles in a folded text. None overlaps another. */
export function addressesIn(folded: string): Address[] {
  const all = (pattern: RegExp, read: (match: RegExpExecArray) => Address | undefined): Address[] =>
    [...folded.matchAll(pattern)].flatMap((match) => read(match) ?? []);
  const found = [
    ...(/@|[[({] ?at/.test(folded) ? [...all(MAILBOX, toMailbox), ...all(HANDLE, toHandle)] : []),
    ...all(LINK, toLink),
  ];
  // The first to begin holds its place, and of two that begin together the longer.
  found.sort((one, other) => one.span[0] - other.span[0] || other.span[1] - one.span[1]);
  let end = 0;
  return found.filter(({ span }) => {
    const isFree = span[0] >= end;
    if (isFree) end = span[1];
    return isFree;
  });
}
