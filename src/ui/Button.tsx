import type { ComponentProps, ElementType, ReactElement, ReactNode } from 'react';
import type { LinkProps } from 'react-router';
import { classed } from './classed.tsx';
import './Button.css';

const Root = classed('button', 'Button');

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
