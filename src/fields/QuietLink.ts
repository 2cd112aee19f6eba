import { styled } from '@mui/material';
import { Link } from 'react-router';

/** A link in the colour of the text around it, so that a column of them does not shout. */
export const QuietLink = styled(Link)({
  color: 'inherit',
  textDecorationColor: 'color-mix(in srgb, currentColor 30%, transparent)',
  textUnderlineOffset: 3,
  '&:hover': { color: 'var(--mui-palette-primary-main)', textDecorationColor: 'currentColor' },
});
