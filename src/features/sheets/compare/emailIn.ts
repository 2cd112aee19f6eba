import { clean } from '../core/text.ts';

const ADDRESS = /^[^\s@<>(),;:"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]+$/u;
const NAME_AND_ADDRESS = /^[^<>]*<([^<>]+)>$/;
/** Dropped from a file's addresses only. In a sign-up's, they make a lookalike of someone else's. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The form in which addresses are compared. Dots and plus tags count: they can mean another person. */
export function emailKey(email: string): string {
  return clean(email).toLowerCase();
}

/** The one address in a cell, be it bare, a `mailto:` link, or `Name <address>` from a mail program. */
export function emailIn(cell = ''): string | undefined {
  if (!cell.includes('@')) return undefined;
  const text = emailKey(cell.replace(INVISIBLE, '')).replace(/[,;]$/, '');
  const address = (NAME_AND_ADDRESS.exec(text)?.[1]?.trim() ?? text).replace(/^mailto:([^?]*).*/, '$1');
  return ADDRESS.test(address) ? address : undefined;
}
