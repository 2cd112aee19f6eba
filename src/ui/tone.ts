import type { Tone } from '../theme/tokens.ts';

export type { Tone };

export const toneStyle = (tone: Tone): { backgroundColor: string; color: string } => ({
  backgroundColor: `var(--mui-palette-tone-${tone}-fill)`,
  color: `var(--mui-palette-tone-${tone}-ink)`,
});
