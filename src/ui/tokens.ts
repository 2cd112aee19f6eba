// The theme's raw values. They have no MUI in them, so that the sign-in screen can use them too.

export const THEME_KEY = 'campus-admin.theme';

export const FONT_FAMILY = 'system-ui, sans-serif';

export const light = {
  primary: { main: '#4147d5', contrastText: '#ffffff' },
  success: { main: '#16753c', contrastText: '#ffffff' },
  error: { main: '#bd2419', contrastText: '#ffffff' },
  warning: { main: '#92580a' },
  background: { default: '#f8f9fb', paper: '#ffffff' },
  text: { primary: '#1a1d2e', secondary: '#565c73' },
  action: {
    hover: '#0000000a',
    selected: '#00000014',
    disabled: '#00000042',
    disabledBackground: '#0000001f',
  },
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

export const dark: typeof light = {
  primary: { main: '#a9afff', contrastText: '#000000de' },
  success: { main: '#6fdc9a', contrastText: '#000000de' },
  error: { main: '#ff9a91', contrastText: '#2b0b08' },
  warning: { main: '#f5cd66' },
  background: { default: '#0f111a', paper: '#181b28' },
  text: { primary: '#e9ebf5', secondary: '#a9aec5' },
  action: {
    hover: '#ffffff14',
    selected: '#ffffff29',
    disabled: '#ffffff4d',
    disabledBackground: '#ffffff1f',
  },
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
