import { createTheme } from '@mui/material';
import type { Tone } from '../ui/tone.ts';

type Tones = Record<Tone, { fill: string; ink: string }>;

declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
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

const light = {
  primary: { main: '#4147d5' },
  success: { main: '#16753c' },
  error: { main: '#bd2419' },
  warning: { main: '#92580a' },
  background: { default: '#f5f6fa', paper: '#ffffff' },
  text: { primary: '#1a1d2e', secondary: '#565c73' },
  divider: '#e3e5ee',
  outline: '#878ca1',
  tone: {
    blue: { fill: '#e5e8ff', ink: '#3338b8' },
    green: { fill: '#dcfce7', ink: '#166534' },
    red: { fill: '#fee2e2', ink: '#a31c1c' },
    yellow: { fill: '#fef3c7', ink: '#7d5700' },
    gray: { fill: '#eceef3', ink: '#444a5e' },
  },
};

const dark = {
  primary: { main: '#a9afff' },
  success: { main: '#6fdc9a' },
  error: { main: '#ff9a91', contrastText: '#2b0b08' },
  warning: { main: '#f5cd66' },
  background: { default: '#0f111a', paper: '#181b28' },
  text: { primary: '#e9ebf5', secondary: '#a9aec5' },
  divider: '#2b2f42',
  outline: '#6f7592',
  tone: {
    blue: { fill: '#272b5c', ink: '#c3c7ff' },
    green: { fill: '#123824', ink: '#8be8b0' },
    red: { fill: '#461b1b', ink: '#ffb3ad' },
    yellow: { fill: '#3e320c', ink: '#fbdc85' },
    gray: { fill: '#2a2e3f', ink: '#c9cde0' },
  },
};

const focusRing = { outline: '2px solid var(--mui-palette-primary-main)', outlineOffset: 2 };

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: 'data-theme' },
  colorSchemes: { light: { palette: light }, dark: { palette: dark } },
  shape: { borderRadius: 8 },
  typography: {
    fontFamily: 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
    h1: { fontSize: '1.5rem', fontWeight: 700, letterSpacing: '-0.02em', lineHeight: 1.3 },
    h2: { fontSize: '1.0625rem', fontWeight: 650, letterSpacing: '-0.01em', lineHeight: 1.4 },
    h3: { fontSize: '0.875rem', fontWeight: 650, lineHeight: 1.4 },
    body1: { fontSize: '0.9375rem' },
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiCssBaseline: {
      styleOverrides: {
        // Keeps a focused control clear of the sticky bars.
        html: { scrollPaddingBlock: 120 },
        body: { overflowWrap: 'anywhere' },
        ':focus-visible': focusRing,
        '[tabindex="-1"]:focus': { outline: 'none' },
        '@media (prefers-reduced-motion: reduce)': { '*': { transitionDuration: '0s !important' } },
      },
    },
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: { root: { whiteSpace: 'nowrap', flexShrink: 0, transition: 'none' } },
    },
    MuiPaper: {
      styleOverrides: {
        root: { backgroundImage: 'none' },
        rounded: { borderRadius: 12, border: '1px solid var(--mui-palette-divider)' },
      },
    },
    MuiOutlinedInput: { styleOverrides: { notchedOutline: { borderColor: 'var(--mui-palette-outline)' } } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.125rem', fontWeight: 650 } } },
    MuiDialogActions: {
      styleOverrides: { root: { padding: '12px 24px 20px', flexWrap: 'wrap', rowGap: 8 } },
    },
  },
});
