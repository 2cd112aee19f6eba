import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

export function equalsText(column: SQLWrapper, text: string): SQL {
  return sql`${column} = ${text} collate nocase`;
}

/** Matches in any letter case, and no character of `text` is a wildcard. */
export function containsText(column: SQLWrapper, text: string): SQL {
  // LIKE is several times faster than GLOB, but knows the cases of ASCII letters only.
  if (/^\p{ASCII}*$/u.test(text)) {
    return sql`${column} like ${`%${text.replace(/[%_\\]/g, '\\$&')}%`} escape '\\'`;
  }
  const pattern = text.replace(/[\p{L}*?[]/gu, (char) => `[${char.toLowerCase()}${char.toUpperCase()}]`);
  return sql`${column} glob ${`*${pattern}*`}`;
}
