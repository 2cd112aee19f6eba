import { styled } from '@mui/material';
import type { Tone } from '../theme/tokens.ts';
import { oneLine } from './styles.ts';
import { toneStyle } from './tone.ts';

/** A state in a word or two, on a fill that says the same. */
export const Badge = styled('span', { shouldForwardProp: (name) => name !== 'tone' && name !== 'sx' })<{
  tone: Tone;
}>(({ theme, tone }) => ({
  ...oneLine,
  ...toneStyle(tone),
  display: 'inline-block',
  maxWidth: '100%',
  padding: '0 9px',
  borderRadius: theme.shape.pill,
  fontSize: theme.typography.caption.fontSize,
  fontWeight: theme.typography.fontWeightBold,
  lineHeight: '22px',
  verticalAlign: 'middle',
}));
