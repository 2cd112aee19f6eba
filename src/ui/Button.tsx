import { styled } from '@mui/material';
import type { ComponentProps, ElementType, ReactElement, ReactNode } from 'react';
import type { LinkProps } from 'react-router';

const palette = (name: string): string => `var(--mui-palette-${name})`;
const tint = (percent: number): string => `color-mix(in srgb, currentColor ${percent}%, transparent)`;
const colored = (name: string): object => ({
  '--main': palette(`${name}-main`),
  '--on-main': palette(`${name}-contrastText`),
});

// Variants are attributes under `:where`, so that there is one class to work out, and `sx` wins over them.
const Root = styled('button')({
  ...colored('primary'),
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 6,
  flexShrink: 0,
  minHeight: 36,
  padding: '0 10px',
  border: '1px solid transparent',
  borderRadius: 8,
  backgroundColor: 'transparent',
  color: 'var(--main)',
  font: 'inherit',
  fontSize: '0.875rem',
  fontWeight: 600,
  textDecoration: 'none',
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  userSelect: 'none',
  '&:where([data-color=error])': colored('error'),
  '&:where([data-color=success])': colored('success'),
  '&:where([data-variant=outlined])': { paddingInline: 14, borderColor: tint(45) },
  // Colour is kept for the one action that a screen leads to.
  '&:where([data-variant=outlined][data-color=primary])': {
    borderColor: tint(22),
    backgroundColor: palette('background-paper'),
    color: palette('text-primary'),
    fontWeight: 500,
  },
  '&:where([data-variant=contained])': {
    paddingInline: 16,
    backgroundColor: 'var(--main)',
    color: 'var(--on-main)',
  },
  '&:where([data-size=small])': { minHeight: 31, paddingInline: 9, fontSize: '0.8125rem' },
  '&:where([data-variant=icon])': { minHeight: 0, padding: 7, color: palette('text-secondary') },
  '&:where([data-variant=icon][data-size=small])': { padding: 4 },
  '&:where([data-color=inherit])': { color: 'inherit' },
  ':where(&:not([data-variant=icon])) > :where(svg)': { fontSize: 18 },
  '@media (hover: hover)': {
    '&:enabled:hover, &[href]:hover': { backgroundImage: `linear-gradient(${tint(8)} 0 0)` },
  },
  '&:disabled': { color: palette('action-disabled'), cursor: 'default' },
  '&[data-variant=contained]:disabled': { backgroundColor: palette('action-disabledBackground') },
});

export interface ButtonProps extends ComponentProps<typeof Root>, Partial<Pick<LinkProps, 'to'>> {
  variant?: 'text' | 'outlined' | 'contained' | 'icon';
  color?: 'primary' | 'error' | 'success' | 'inherit';
  size?: 'small' | 'medium';
  startIcon?: ReactNode;
  endIcon?: ReactNode;
  /** The router's `Link`, with `to`. `href` alone makes it a plain link. */
  component?: ElementType;
  href?: string;
  state?: unknown;
}

/** A native button with the props of MUI's, which is a tenth of the first screen's download and of its drawing. */
export function Button(props: ButtonProps): ReactElement {
  const {
    variant = 'text',
    color = 'primary',
    size,
    startIcon,
    endIcon,
    component,
    children,
    ...rest
  } = props;
  const as = component ?? (props.href === undefined ? undefined : 'a');
  const element = as ? { as } : { type: 'button' as const };
  return (
    <Root data-variant={variant} data-color={color} data-size={size} {...element} {...rest}>
      {startIcon}
      {children}
      {endIcon}
    </Root>
  );
}

export const IconButton = (props: ButtonProps): ReactElement => <Button variant="icon" {...props} />;
