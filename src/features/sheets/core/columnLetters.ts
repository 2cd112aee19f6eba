const A = 'A'.charCodeAt(0);

/** 0 is column A, and 26 is column AA. */
export function columnLetters(index: number): string {
  return index < 0 ? '' : columnLetters(Math.floor(index / 26) - 1) + String.fromCharCode(A + (index % 26));
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - A + 1, 0) - 1;
}
