import { styled, type CSSObject, type Theme } from '@mui/material';
import { oneLine } from './styles.ts';

// Native controls: the first screens need them, and MUI's would bring its menus and popovers along.
const control = ({ theme }: { theme: Theme }): CSSObject => ({
  ...oneLine,
  height: 38,
  minWidth: 0,
  maxWidth: '100%',
  padding: '0 10px',
  border: `1px solid ${theme.vars.palette.outline}`,
  borderRadius: 8,
  backgroundColor: theme.vars.palette.background.paper,
  color: theme.vars.palette.text.primary,
  font: 'inherit',
  fontSize: '0.875rem',
  // Safari zooms in on a focused control with smaller text.
  '@media (pointer: coarse)': { fontSize: '1rem' },
  '&::placeholder': { color: theme.vars.palette.text.secondary, opacity: 1 },
  '&:focus-visible': { outlineOffset: -1 },
  '&[aria-invalid=true]': { borderColor: theme.vars.palette.error.main },
});

export const Input = styled('input')(control);
export const Select = styled('select')(control, {
  // The browser's own arrow is cramped, and slow to lay out. This one is two halves of a triangle.
  '@media (forced-colors: none)': {
    appearance: 'none',
    backgroundImage: ['45deg', '-45deg']
      .map((angle) => `linear-gradient(${angle}, #0000 50%, currentColor 50%)`)
      .join(),
    backgroundPosition: 'right 14px center, right 9px center',
    backgroundSize: '5px 5px',
    backgroundRepeat: 'no-repeat',
  },
  paddingRight: 26,
});

export const TextLink = styled('a')({ color: 'var(--mui-palette-primary-main)', overflowWrap: 'anywhere' });

export const Label = styled('label')({
  display: 'block',
  marginBottom: 4,
  fontSize: '0.8125rem',
  fontWeight: 600,
});
