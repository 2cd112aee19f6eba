import { styled } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';
import { oneLine } from './styles.ts';
import { toneStyle, type Tone } from './tone.ts';

const Pill = styled('span')({
  ...oneLine,
  display: 'inline-block',
  maxWidth: '100%',
  padding: '0 9px',
  borderRadius: 11,
  fontSize: '0.75rem',
  fontWeight: 600,
  lineHeight: '22px',
  verticalAlign: 'middle',
});

export function Badge({ tone, ...props }: { tone: Tone } & ComponentProps<'span'>): ReactElement {
  return <Pill style={toneStyle(tone)} {...props} />;
}
