const SAMPLE_LENGTH = 64 * 1024;
const QUOTED_CELL = /"(?<=(?:^|[\n\t;,]) *")(?:[^"]|"")*"?/g;

/** What a line counts for if it reads like a sentence: "North Campus, autumn term". */
const PROSE_WEIGHT = 1 / 3;

/**
 * The delimiter that splits the most lines. Papa Parse's own guess wants lines of equal width from
 * the very top, so title rows mislead it.
 */
export function chooseDelimiter(text: string): string {
  const lines = text.trimStart().slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, '""').split('\n');
  const score = (delimiter: string): number => lines.reduce((sum, line) => sum + weigh(line, delimiter), 0);

  // A tie goes to the character that is less usual in ordinary text.
  return ['\t', ';', ','].reduce((best, next) => (score(next) > score(best) ? next : best));
}

function weigh(line: string, delimiter: string): number {
  const [, ...laterCells] = line.split(delimiter);
  if (laterCells.length === 0) return 0;
  return laterCells.every((cell) => cell.startsWith(' ')) ? PROSE_WEIGHT : 1;
}
