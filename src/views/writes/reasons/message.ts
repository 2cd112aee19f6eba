// The message that tells someone of a rejection, a removal or a warning.
import { endpointOf, isByMembers } from '../../../dataProvider/endpoints.ts';
import { fullName, person as readPerson, type Person, type Row } from '../../../dataProvider/records.ts';
import { translate } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { labelOf, type Write } from '../write.ts';
import { isSanction, occasionOf, WARNING, type Sanction } from './occasions.ts';

/** One thing to tell one person. */
export interface Telling {
  person: Person;
  /** Absent for a warning. */
  about?: { declaration: Declaration; action: Sanction; name: string };
}

export interface Message {
  subject: string;
  body: string;
}

/** One mailbox, so that what a user gave as their email cannot add a recipient. */
const ONE_ADDRESS = /^[^\s@,;:<>()"\\\p{C}]+@[^\s@,;:<>()"\\\p{C}]+$/u;

/** Nobody is told of an admins' own record, such as a skill. */
export const concernsSomeone = ({ isPerson, name }: Declaration): boolean =>
  isPerson === true || isByMembers(endpointOf(name));

/** Whose account it is, or who posted it. */
export const personOf = ({ isPerson, fields }: Declaration, row: Row): Person =>
  isPerson
    ? readPerson(row, '')
    : (fields.find(({ author }) => author)?.author?.(row) ?? readPerson(null, ''));

export function tellingOf(write: Write): Telling | undefined {
  const { declaration, action, row } = write;
  if (!row || !isSanction(action) || !concernsSomeone(declaration)) return undefined;
  return { person: personOf(declaration, row), about: { declaration, action, name: labelOf(write) } };
}

/** One group for each person. A name alone is no proof that two posts are by the same one. */
export function byPerson(tellings: Telling[]): [Telling, ...Telling[]][] {
  const groups = new Map<unknown, [Telling, ...Telling[]]>();
  for (const telling of tellings) {
    const key = telling.person.email.toLowerCase() || telling.person.id || telling;
    if (!groups.get(key)?.push(telling)) groups.set(key, [telling]);
  }
  return [...groups.values()];
}

export const occasionOfTelling = ({ about }: Telling): string =>
  about ? occasionOf(about.declaration.name, about.action) : WARNING;

function sentenceOf({ about }: Telling): string {
  if (!about) return translate('reasons.mail.warning');
  const { declaration, action, name } = about;
  return translate(`reasons.mail.${declaration.isPerson ? 'account' : 'post'}.${action}`, {
    name,
    list: translate.declared(declaration.label),
  });
}

export function messageFor(tellings: [Telling, ...Telling[]], reason: string, signature: string): Message {
  const name = fullName(tellings[0].person);
  const isOfAccount = tellings.some(({ about }) => !about || about.declaration.isPerson);
  const paragraphs = [
    name ? translate('reasons.mail.dear', { name }) : translate('reasons.mail.hello'),
    tellings.map(sentenceOf).join('\n'),
    reason && translate('reasons.mail.reason', { reason }),
    translate('reasons.mail.reply'),
    `${translate('reasons.mail.regards')}\n${signature}`,
  ];
  return {
    subject: translate(`reasons.mail.${isOfAccount ? 'account' : 'post'}.subject`),
    body: paragraphs.filter(Boolean).join('\n\n'),
  };
}

export const isOneAddress = (email: string): boolean => ONE_ADDRESS.test(email);

const encoded = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd').replace(/\r\n?|\n/g, '\r\n'));

/** With no recipient unless `email` is one plain address. */
export function mailtoOf(email: string, { subject, body }: Message): string {
  const to = isOneAddress(email) ? encoded(email).replace('%40', '@') : '';
  return `mailto:${to}?subject=${encoded(subject)}&body=${encoded(body)}`;
}
