import type { Admin } from '../../dataProvider/session.ts';
import { object, text } from '../../dataProvider/values.ts';
import type { Item } from './item.ts';

/** Whether the item's email is in the university's domain or a subdomain, if both are known. */
export function checkDomain(
  { kind, row }: Item,
  admin: Admin,
): { domain: string; isIn: boolean } | undefined {
  const email = text(row.email) || kind.fields.find(({ author }) => author)?.author?.(row).email;
  // A college admin sees only their own campus, so its domain holds for rows that do not name one.
  const known =
    text(object(row.university).emailDomain) ||
    (admin.role === 'collegeAdmin' && admin.university.emailDomain);
  if (!email || !known) return undefined;

  const domain = known.toLowerCase().replace(/^@/, '');
  const host = email.toLowerCase().split('@').at(-1) ?? '';
  return { domain, isIn: email.includes('@') && `.${host}`.endsWith(`.${domain}`) };
}

export function missedDomain(item: Item, admin: Admin): string | undefined {
  const checked = checkDomain(item, admin);
  return checked?.isIn ? undefined : checked?.domain;
}
