// Every colour, radius and font. Style sheets read them as variables, such as `--mui-palette-divider`.
import { createTheme, darken, lighten, type CssVarsTheme, type Theme } from '@mui/material';
import './tokens.ts';

const PRIMARY = '#4147d5';
const RADIUS = 8;
const FONT = 'system-ui, sans-serif';

const light = {
  primary: { main: PRIMARY },
  success: { main: '#16753c' },
  error: { main: '#bd2419' },
  warning: { main: '#92580a' },
  background: { default: '#f8f9fb', paper: '#ffffff' },
  text: { primary: '#1a1d2e', secondary: '#565c73' },
  divider: '#e3e5ee',
  outline: '#878ca1',
  backdrop: '#00000055',
  tone: {
    blue: { fill: lighten(PRIMARY, 0.87), ink: darken(PRIMARY, 0.15) },
    green: { fill: '#dcfce7', ink: '#166534' },
    red: { fill: '#fee2e2', ink: '#a31c1c' },
    yellow: { fill: '#fef3c7', ink: '#7d5700' },
    gray: { fill: '#eceef3', ink: '#444a5e' },
  },
  chart: {
    first: lighten(PRIMARY, 0.18),
    second: '#12a088',
    third: '#c9780a',
    fourth: '#d1477f',
    fifth: '#2f9bd6',
    sixth: '#8d6e4f',
    seventh: '#878ca1',
  },
};

const dark: typeof light = {
  primary: { main: lighten(PRIMARY, 0.56) },
  success: { main: '#6fdc9a' },
  error: { main: '#ff9a91' },
  warning: { main: '#f5cd66' },
  background: { default: '#0f111a', paper: '#181b28' },
  text: { primary: '#e9ebf5', secondary: '#a9aec5' },
  divider: '#2b2f42',
  outline: '#6f7592',
  backdrop: light.backdrop,
  tone: {
    blue: { fill: darken(lighten(PRIMARY, 0.12), 0.56), ink: lighten(PRIMARY, 0.72) },
    green: { fill: '#123824', ink: '#8be8b0' },
    red: { fill: '#461b1b', ink: '#ffb3ad' },
    yellow: { fill: '#3e320c', ink: '#fbdc85' },
    gray: { fill: '#2a2e3f', ink: '#c9cde0' },
  },
  chart: light.chart,
};

const fontWeight = { regular: 400, medium: 500, bold: 600 };
const fontSize = {
  h1: '1.25rem',
  h2: '1rem',
  h6: '1.125rem',
  subtitle1: '0.9375rem',
  body1: '0.875rem',
  body2: '0.8125rem',
  caption: '0.75rem',
  overline: '0.6875rem',
  figure: '1.5rem',
  display: '3.5rem',
};
const shape = {
  borderRadius: RADIUS,
  small: RADIUS * 0.75,
  large: RADIUS * 1.25,
  pill: RADIUS * 1.625,
};

const color = (name: string): string => `var(--mui-palette-${name})`;
const faint = (percent: number): string => `color-mix(in srgb, currentColor ${percent}%, transparent)`;
const focusRing = { outline: `2px solid ${color('primary-main')}`, outlineOffset: 2 };
const besideWords = { margin: 0, '& > :nth-of-type(1)': { fontSize: 18 } };
/** How far toasts reach below the top bar. */
const TOAST_ROOM = 'var(--toast-room, 0px)';
const ON_A_PHONE = '@media (max-width: 599px)';
const ON_TOUCH = `${ON_A_PHONE}, (pointer: coarse)`;
/** Safari zooms in on a focused control whose text is under 16 px. */
const unzoomed = { fontSize: 'max(16px, 1rem)' };

/** The light scheme's variables, since paper is white in either theme. */
const lightColors = (whole: Theme): unknown =>
  (whole as Theme & CssVarsTheme)
    .generateStyleSheets()
    .flatMap((sheet) => Object.entries(sheet))
    .find(([selector]) => selector.includes('light'))?.[1];

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: 'data' },
  colorSchemes: { light: { palette: light }, dark: { palette: dark } },
  shape,
  fontSize,
  fontWeight,
  typography: {
    fontFamily: FONT,
    fontWeightRegular: fontWeight.regular,
    fontWeightMedium: fontWeight.medium,
    fontWeightBold: fontWeight.bold,
    h1: { fontSize: fontSize.h1, fontWeight: fontWeight.bold, letterSpacing: '-0.02em', lineHeight: 1.3 },
    h2: { fontSize: fontSize.h2, fontWeight: fontWeight.bold, letterSpacing: '-0.01em', lineHeight: 1.4 },
    h3: { fontSize: fontSize.body1, fontWeight: fontWeight.bold, lineHeight: 1.4 },
    h6: { fontSize: fontSize.h6, fontWeight: fontWeight.bold },
    subtitle1: { fontSize: fontSize.subtitle1, lineHeight: 1.5 },
    body1: { fontSize: fontSize.body1 },
    body2: { fontSize: fontSize.body2 },
    caption: { fontSize: fontSize.caption },
    overline: { fontSize: fontSize.overline },
    button: { fontSize: fontSize.body1, fontWeight: fontWeight.bold, lineHeight: 1.5, textTransform: 'none' },
  },
  components: {
    MuiCssBaseline: {
      styleOverrides: (whole: Theme) => ({
        // Keeps a focused control clear of the sticky bars.
        html: { scrollPaddingBlock: 120 },
        body: { overflowWrap: 'anywhere' },
        'input, select': { font: 'inherit' },
        ':focus-visible': focusRing,
        "[tabindex='-1']:focus": { outline: 'none' },
        '@media (prefers-reduced-motion: reduce)': { '*': { transitionDuration: '0s !important' } },
        '@media print': { ':root:root': lightColors(whole) },
      }),
    },
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: {
          flexShrink: 0,
          gap: 6,
          minWidth: 0,
          minHeight: 36,
          padding: '0 11px',
          whiteSpace: 'nowrap',
          transition: 'none',
          '& > svg': { fontSize: 18 },
          variants: [
            { props: { variant: 'contained' }, style: { paddingInline: 17 } },
            { props: { variant: 'outlined' }, style: { paddingInline: 14, borderColor: faint(45) } },
            {
              // Colour is kept for the one action that a screen leads to.
              props: { variant: 'outlined', color: 'primary' },
              style: {
                '--variant-outlinedColor': color('text-primary'),
                '--variant-outlinedBg': color('background-paper'),
                borderColor: faint(22),
                fontWeight: fontWeight.medium,
              },
            },
            {
              props: { size: 'small' },
              style: { minHeight: 31, paddingInline: 9, fontSize: fontSize.body2 },
            },
          ],
        },
        startIcon: besideWords,
        endIcon: besideWords,
      },
    },
    MuiIconButton: {
      styleOverrides: {
        root: {
          borderRadius: shape.borderRadius,
          variants: [{ props: { color: 'default' }, style: { color: color('text-secondary') } }],
        },
      },
    },
    MuiTabs: {
      styleOverrides: { root: { minHeight: 0 }, list: { gap: 2 }, indicator: { display: 'none' } },
    },
    MuiTab: {
      styleOverrides: {
        root: {
          minWidth: 0,
          minHeight: 32,
          padding: '0 10px',
          border: '1px solid transparent',
          borderRadius: shape.borderRadius,
          fontSize: fontSize.body2,
          whiteSpace: 'nowrap',
          '&:hover, &.Mui-selected': { color: color('text-primary') },
          '&.Mui-selected': { borderColor: color('divider'), backgroundColor: color('background-paper') },
          '&.Mui-focusVisible': { outlineOffset: -2 },
        },
      },
    },
    MuiInputBase: {
      styleOverrides: {
        root: {
          [ON_TOUCH]: {
            '&&, && input, && select': unzoomed,
          },
        },
        input: {
          '&:focus-visible': { outline: 'none' },
          '&::placeholder': { color: color('text-secondary'), opacity: 1 },
        },
      },
    },
    MuiInputLabel: {
      styleOverrides: { root: { [ON_TOUCH]: unzoomed } },
    },
    MuiOutlinedInput: { styleOverrides: { notchedOutline: { borderColor: color('outline') } } },
    MuiLink: { styleOverrides: { root: { textDecorationColor: 'currentColor' } } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    MuiPaper: {
      styleOverrides: {
        root: { backgroundImage: 'none' },
        rounded: { borderRadius: shape.large, border: `1px solid ${color('divider')}` },
      },
    },
    MuiDialog: { styleOverrides: { container: { paddingTop: TOAST_ROOM } } },
    MuiDrawer: { styleOverrides: { paper: { top: TOAST_ROOM, bottom: 0, height: 'auto' } } },
    MuiDialogActions: {
      styleOverrides: { root: { padding: '12px 24px 20px', flexWrap: 'wrap', rowGap: 8 } },
    },
  },
});
