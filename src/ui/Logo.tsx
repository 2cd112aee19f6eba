import type { ReactElement } from 'react';

export function Logo({ size = 30 }: { size?: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 32 32" width={size} height={size} style={{ flexShrink: 0 }}>
      <rect width="32" height="32" rx="7" fill="var(--mui-palette-primary-main)" />
      <path d="M16 8 4 14l12 6 12-6zM9 19v4l7 3 7-3v-4l-7 3.5z" fill="var(--mui-palette-background-paper)" />
    </svg>
  );
}
