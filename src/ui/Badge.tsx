import type { ComponentProps, ReactElement } from 'react';
import { toneStyle, type Tone } from './tone.ts';
import './Badge.css';

export function Badge({ tone, ...props }: { tone: Tone } & ComponentProps<'span'>): ReactElement {
  return <span className="Badge" style={toneStyle(tone)} {...props} />;
}
