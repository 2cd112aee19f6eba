import { createHash } from 'node:crypto';

/** Picks one of the choices, and the same ones in every run. WALK_SEED picks others. */
export function createDice() {
  const seed = process.env.WALK_SEED ?? '1';
  let rolls = 0;
  return (choices) => choices[createHash('sha256').update(`${seed} ${rolls++}`).digest()[0] % choices.length];
}

// Every word of a record holds its id, so that anything on the screen can be traced to one record.
export const idsIn = (text) => [...new Set(text.match(/zq[a-z]\d\d/g))];
