import { reasons as english } from '../../i18n/en/reasons.ts';
import { reasons as hindi } from '../../i18n/hi/reasons.ts';
import { translate } from '../../i18n/index.ts';

const USUAL = Object.keys(english.ready) as (keyof typeof english.ready)[];

/**
 * Gives the ready reason that a reason begins with, in whichever language it was given. What an admin typed,
 * after it or in its place, may name a person, and is never passed on.
 */
export function reasonSorter(campusReasons: string[]): (reason: string) => string {
  const known = [
    ...[english, hindi].flatMap(({ ready }) =>
      USUAL.map((key) => ({ words: ready[key].toLowerCase(), label: translate(`reasons.ready.${key}`) })),
    ),
    ...campusReasons.map((label) => ({ words: label.toLowerCase(), label })),
  ].sort((one, other) => other.words.length - one.words.length);
  return (reason) => {
    if (!reason) return translate('trends.reason.none');
    const typed = reason.toLowerCase();
    const match = known.find(
      ({ words }) => typed.startsWith(words) && !/^[\p{L}\p{M}]/u.test(typed.slice(words.length)),
    );
    return match?.label ?? translate('trends.reason.other');
  };
}
