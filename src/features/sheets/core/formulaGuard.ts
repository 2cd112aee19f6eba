// Text with apostrophes before the formula sign is guarded as well. Otherwise a reader could not tell
// the guard from an apostrophe that belongs to the text.
const NEEDS_GUARD = /^'*(?:[\t\r\n]|[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠])/u;

/** Keeps a spreadsheet program from running a CSV cell as a formula. */
export function guard(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}
