import { Box, type SxProps } from '@mui/material';
import type { ComponentProps, ElementType, ReactElement } from 'react';

export type ClassedProps<Tag extends ElementType> = ComponentProps<Tag> & { as?: ElementType; sx?: SxProps };

/** An element that a style sheet lays out, by its class. */
export function classed<Tag extends ElementType>(
  tag: Tag,
  name: string,
): (props: ClassedProps<Tag>) => ReactElement {
  return function Classed(props: { as?: ElementType; sx?: SxProps; className?: string }) {
    const { as: Element = tag, sx, className, ...rest } = props;
    const all = { ...rest, className: className ? `${name} ${className}` : name };
    return sx ? <Box component={Element} sx={sx} {...all} /> : <Element {...all} />;
  };
}
