import { Avatar, styled } from '@mui/material';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { toneStyle } from './tone.ts';

type PictureProps = { src: string | null; alt: string; fallback?: ReactNode } & Omit<
  ComponentProps<'img'>,
  'src'
>;

/** An image that a record points to. It may be on any host, so that host is told nothing about the console. */
export function Picture({ src, fallback = null, ...props }: PictureProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  if (!src || broken === src) return fallback;
  return (
    // Keyed, because an element that is given a new address shows the old picture until the new one is in.
    <img
      key={src}
      src={src}
      referrerPolicy="no-referrer"
      decoding="async"
      onError={() => setBroken(src)}
      {...props}
    />
  );
}

const INITIALS_SHARE = 0.36;

const Frame = styled(Avatar)(({ theme }) => ({
  ...toneStyle('blue'),
  display: 'inline-flex',
  fontWeight: theme.typography.fontWeightBold,
  '&.MuiAvatar-rounded': { ...toneStyle('gray'), borderRadius: theme.shape.small },
  img: { width: '100%', height: '100%', minHeight: 0, objectFit: 'cover' },
  // Drawn by CSS, so that initials are not copied or read out along with the name.
  '[data-initials]::before': { content: 'attr(data-initials)' },
})) as typeof Avatar;

interface ThumbnailProps {
  src: string | null;
  /** A person's name makes it a round avatar, with initials when there is no picture. */
  personName?: string | undefined;
  fallback?: ReactNode;
  size?: number;
}

export function Thumbnail({ src, personName, fallback, size = 34 }: ThumbnailProps): ReactElement {
  const isPerson = personName !== undefined;
  return (
    <Frame
      component="span"
      aria-hidden
      variant={isPerson ? 'circular' : 'rounded'}
      style={{ width: size, height: size, fontSize: Math.round(size * INITIALS_SHARE) }}
    >
      <Picture
        src={src}
        alt=""
        loading="lazy"
        fallback={isPerson ? <span data-initials={initialsOf(personName)} /> : fallback}
      />
    </Frame>
  );
}

const initialsOf = (name: string): string =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();
