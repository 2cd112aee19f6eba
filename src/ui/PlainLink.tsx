import type { ComponentProps, ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { followLink } from './followLink.ts';

interface PlainLinkProps extends ComponentProps<'a'> {
  /** A whole path, from the root. */
  to: string;
  state?: unknown;
}

/** The router's `Link` for rows and results. That one resolves its address, several times, whenever it is drawn. */
export function PlainLink({ to, state, onClick, ...props }: PlainLinkProps): ReactElement {
  const navigate = useNavigate();
  return (
    <a
      href={to}
      onClick={(event) => {
        onClick?.(event);
        followLink(event, () => navigate(to, { state }));
      }}
      {...props}
    />
  );
}
