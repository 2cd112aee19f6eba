/**
 * Excel splits a line at the list separator of the machine that opens it, and then takes no notice of our quotes.
 * So the text after any separator or line break may begin a cell, and each such piece is guarded.
 */
const PIECE = /[^,;|\t\r\n،؛]+/g;

// A piece with apostrophes before the formula sign is guarded as well. Otherwise a reader could not tell
// the guard from an apostrophe that belongs to the text.
const FORMULA = /^[\s\p{Cc}\p{Cf}'"]*[=+\-@＝＋－＠]/u;
const LEADING_CONTROL = /^'*[\t\r\n]/;

/** Keeps a spreadsheet program from running any part of a CSV cell as a formula. */
export function guard(text: string): string {
  const guarded = text.replace(PIECE, (piece) => (FORMULA.test(piece) ? `'${piece}` : piece));
  return LEADING_CONTROL.test(text) ? `'${guarded}` : guarded;
}

export function unguard(cell: string): string {
  if (!cell.includes("'")) return cell;
  const text = cell.startsWith("'") && LEADING_CONTROL.test(cell) ? cell.slice(1) : cell;
  return text.replace(PIECE, (piece) =>
    piece.startsWith("'") && FORMULA.test(piece) ? piece.slice(1) : piece,
  );
}
