// What the console adds to MUI's theme. Each becomes a variable, such as `--mui-palette-tone-red-ink`.

/** What a fill means. Blue is a tint of the primary colour, whatever that is. */
export type Tone = 'blue' | 'green' | 'red' | 'yellow' | 'gray';

interface OwnColors {
  tone: Record<Tone, { fill: string; ink: string }>;
  /** The edge of a control, which needs 3:1 against its surroundings. */
  outline: string;
  /** Over the page, behind a record's drawer. */
  backdrop: string;
  /** The series of a chart. */
  chart: Record<'first' | 'second' | 'third' | 'fourth' | 'fifth' | 'sixth' | 'seventh', string>;
}

interface OwnRadii {
  small: number;
  large: number;
  pill: number;
}

/** MUI makes no variable for a font's size or weight alone. */
interface FontScales {
  fontSize: Record<string, string>;
  fontWeight: Record<string, number>;
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- Merging interfaces is how MUI's theme is extended. */
declare module '@mui/material/styles' {
  interface Palette extends OwnColors {}
  interface PaletteOptions extends Partial<OwnColors> {}
  interface Shape extends OwnRadii {}
  interface ShapeOptions extends Partial<OwnRadii> {}
  interface ThemeOptions extends Partial<FontScales> {}
}
