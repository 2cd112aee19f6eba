export type Tone = 'blue' | 'green' | 'red' | 'yellow' | 'gray';

export const toneStyle = (tone: Tone): { backgroundColor: string; color: string } => ({
  backgroundColor: `var(--mui-palette-tone-${tone}-fill)`,
  color: `var(--mui-palette-tone-${tone}-ink)`,
});
