import { Box, type SxProps } from '@mui/material';
import type { ComponentProps, ElementType, ReactElement } from 'react';

export type ClassedProps<Tag extends ElementType> = ComponentProps<Tag> & { as?: ElementType; sx?: SxProps };

/** An element whose look is a class in a style sheet. Only a use with `sx` has styles worked out as it is drawn. */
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
