import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

export function equalsText(column: SQLWrapper, text: string): SQL {
  return sql`${column} = ${text} collate nocase`;
}

/** Matches in any letter case, and no character of `text` is a wildcard. */
export function containsText(column: SQLWrapper, text: string): SQL {
  const escaped = text.replace(/[%_\\]/g, '\\$&');
  // LIKE knows the cases of ASCII letters only, so any character may stand in for the others here.
  const likePattern = escaped.replace(/\P{ASCII}/gu, '_');
  const like = sql`${column} like ${`%${likePattern}%`} escape '\\'`;
  if (likePattern === escaped) return like;

  // GLOB is exact but several times slower, so it sees only what LIKE lets through.
  const globPattern = text.replace(/[\p{L}*?[]/gu, (char) => `[${char.toLowerCase()}${char.toUpperCase()}]`);
  return sql`(${like} and ${column} glob ${`*${globPattern}*`})`;
}
