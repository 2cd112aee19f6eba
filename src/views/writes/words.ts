import { translate, type MessageKey } from '../../i18n/index.ts';
import { i18nProvider } from '../../i18n/provider.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { capitalise, shorten } from '../../ui/words.ts';
import { isDecision, type Write } from './write.ts';

export const VERBS = {
  approved: 'common.approve',
  rejected: 'common.reject',
  delete: 'common.delete',
  update: 'common.save',
  create: 'common.add',
} satisfies Record<string, MessageKey>;

export const verbOf = (write: Write): string =>
  write.action === 'own' ? translate.declared(write.own.verb) : translate(VERBS[write.action]);

/** A status inside a sentence. One that the console does not know is the platform's word. */
export const statusWord = (status: string): string =>
  isDecision(status) || status === 'pending' ? translate(`writes.status.${status}`) : shorten(status, 20);

/** One row of a list, to begin a sentence or stand alone: "Student". */
export const captionOf = ({ noun }: Declaration): string => capitalise(translate.declared(noun.one));

/** One of a declaration's `texts`. */
export const declaredText = ({ noun }: Declaration, words: string): string =>
  translate.declared(words, { noun: translate.declared(noun.one) });

/** English labels have capitals that a sentence does not want. Other languages may need theirs. */
export const inSentence = (label: string): string =>
  i18nProvider.getLocale() === 'en' ? translate.declared(label).toLowerCase() : translate.declared(label);
