import type { Admin } from '../../dataProvider/session.ts';
import { object, text } from '../../dataProvider/values.ts';
import type { Item } from './item.ts';

/** The university's domain, if it is known and the item's email is neither in it nor in a subdomain. */
export function missedDomain({ kind, row }: Item, admin: Admin): string | undefined {
  const email = text(row.email) || kind.fields.find(({ author }) => author)?.author?.(row).email;
  // A college admin sees only their own campus, so its domain holds for rows that do not name one.
  const known =
    text(object(row.university).emailDomain) ||
    (admin.role === 'collegeAdmin' && admin.university.emailDomain);
  if (!email || !known) return undefined;

  const domain = known.toLowerCase().replace(/^@/, '');
  const host = email.toLowerCase().split('@').at(-1) ?? '';
  return email.includes('@') && `.${host}`.endsWith(`.${domain}`) ? undefined : domain;
}
