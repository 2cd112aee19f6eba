export type Tone = 'blue' | 'green' | 'red' | 'yellow' | 'gray';

export const toneStyle = (tone: Tone): { backgroundColor: string; color: string } => ({
  backgroundColor: `var(--palette-tone-${tone}-fill)`,
  color: `var(--palette-tone-${tone}-ink)`,
});
