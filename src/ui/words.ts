import { translate } from '../i18n/index.ts';

export interface Noun {
  one: string;
  many: string;
}

/** What stands in for a value that is not known. */
export const UNKNOWN = '-';

export const counted = (count: number, noun: Noun): string =>
  translate('common.counted', { count, noun: translate.declared(count === 1 ? noun.one : noun.many) });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const shorten = (text: string, length = 80): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
