import { addressesIn, type Address, type LeadKind } from './addresses.ts';
import { foldText, unfolder, type Span } from './foldText.ts';
import { phonesIn } from './phones.ts';

export type { LeadKind };

/** A phone number, link, domain, email, UPI id or handle. */
export interface Lead {
  kind: LeadKind;
  /** What every spelling of it shares, such as `9876543210` or `example.com/fees`. */
  normal: string;
  /** The kind and the normal form, as in `phone:9876543210`. Two leads are the same when their keys are. */
  key: string;
  /** In the text as it was written. */
  span: Span;
}

/** A place in a text that answers to a lead's key. */
export type Mention = Pick<Lead, 'key' | 'span'>;

const keyOf = ({ kind, normal }: Pick<Lead, 'kind' | 'normal'>): string => `${kind}:${normal}`;

/** Digits within a link or an email are an id, but those of a UPI id are its owner's number. */
function scan(folded: string): Address[] {
  const addresses = addressesIn(folded);
  let rest = '';
  for (const { kind, isCertain, span } of addresses) {
    if (isCertain && kind !== 'upi') rest = (rest + folded.slice(rest.length, span[0])).padEnd(span[1], '|');
  }
  const phones = phonesIn(rest + folded.slice(rest.length)).map(({ digits, ...place }): Address => ({
    kind: 'phone',
    normal: digits,
    ...place,
  }));
  return [...addresses, ...phones].sort((one, other) => one.span[0] - other.span[0]);
}

function toLead({ kind, normal, span }: Address, unfold: (place: Span) => Span): Lead {
  return { kind, normal, key: keyOf({ kind, normal }), span: unfold(span) };
}

/** The leads that a text surely holds, in order, and as often as it holds them. */
export function leadsIn(text: string): Lead[] {
  const unfold = unfolder(text);
  return scan(foldText(text)).flatMap((found) => (found.isCertain ? toLead(found, unfold) : []));
}

/** The lead that someone has typed, if that is all of it. Any ending will do, since they mean it. */
export function typedLead(typed: string): Lead | undefined {
  const folded = foldText(typed);
  const whole = scan(folded).find(
    ({ span }) => !/[\p{L}\p{N}]/u.test(folded.slice(0, span[0]) + folded.slice(span[1])),
  );
  return whole && toLead(whole, unfolder(typed));
}

/** `a.b.example` is at itself and at `b.example`. */
function domainKeys(host: string): string[] {
  const labels = host.split('.');
  return labels.slice(0, -1).map((_, at) => keyOf({ kind: 'domain', normal: labels.slice(at).join('.') }));
}

/** `mentionsIn`, for a text that is folded already, with places in that. */
export const mentionsInFolded = (folded: string): Mention[] =>
  scan(folded).flatMap((found) =>
    [...new Set([keyOf(found), ...domainKeys(found.host ?? '')])].map((key) => ({ key, span: found.span })),
  );

/**
 * Every key that a text answers to, for looking up known leads: its leads, the domains that its links are at,
 * and what is too doubtful to be offered as a lead, such as a local number.
 */
export function mentionsIn(text: string): Mention[] {
  const unfold = unfolder(text);
  return mentionsInFolded(foldText(text)).map(({ key, span }) => ({ key, span: unfold(span) }));
}
