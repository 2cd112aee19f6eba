import { createTheme } from '@mui/material';
import { TOAST_ROOM } from '../ui/styles.ts';
import { dark, FONT_FAMILY, light } from '../ui/tokens.ts';
import type { Tone } from '../ui/tone.ts';

type Tones = Record<Tone, { fill: string; ink: string }>;

declare module '@mui/material/styles' {
  interface Palette {
    tone: Tones;
    outline: string;
  }
  interface PaletteOptions {
    tone?: Tones;
    /** The edge of a control, which needs 3:1 against its surroundings. */
    outline?: string;
  }
}

const focusRing = { outline: '2px solid var(--mui-palette-primary-main)', outlineOffset: 2 };

// Without `cssVariables`, which works out several hundred of them at every start. `PALETTE_RULE` has ours.
export const theme = createTheme({
  colorSchemes: { light: { palette: light }, dark: { palette: dark } },
  shape: { borderRadius: 8 },
  typography: {
    fontFamily: FONT_FAMILY,
    h1: { fontSize: '1.25rem', fontWeight: 600, letterSpacing: '-0.02em', lineHeight: 1.3 },
    h2: { fontSize: '1rem', fontWeight: 600, letterSpacing: '-0.01em', lineHeight: 1.4 },
    h3: { fontSize: '0.875rem', fontWeight: 600, lineHeight: 1.4 },
    body1: { fontSize: '0.875rem' },
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: { defaultProps: { disableElevation: true } },
    MuiPaper: {
      styleOverrides: {
        root: { backgroundImage: 'none' },
        rounded: { borderRadius: 10, border: '1px solid var(--mui-palette-divider)' },
      },
    },
    MuiOutlinedInput: { styleOverrides: { notchedOutline: { borderColor: 'var(--mui-palette-outline)' } } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    MuiDialog: { styleOverrides: { container: { paddingTop: TOAST_ROOM } } },
    MuiDrawer: { styleOverrides: { paper: { top: TOAST_ROOM, bottom: 0, height: 'auto' } } },
    MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.125rem', fontWeight: 600 } } },
    MuiDialogActions: {
      styleOverrides: { root: { padding: '12px 24px 20px', flexWrap: 'wrap', rowGap: 8 } },
    },
  },
});
