import { useState, type ComponentProps, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import './Picture.css';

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
    <span
      className="Thumbnail"
      aria-hidden
      data-person={isPerson}
      // A whole size is one that the page has, and so no further font to load.
      style={{ '--size': `${size}px`, fontSize: Math.round(size * INITIALS_SHARE) } as CSSProperties}
    >
      <Picture
        src={src}
        alt=""
        loading="lazy"
        fallback={isPerson ? <span data-initials={initialsOf(personName)} /> : fallback}
      />
    </span>
  );
}

const initialsOf = (name: string): string =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();
