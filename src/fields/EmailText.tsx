import type { ReactElement } from 'react';

/** Where it does not fit on a line, it breaks before the domain. */
export function EmailText({ email, className }: { email: string; className?: string }): ReactElement {
  const [name, ...domain] = email.split(/(?=@)/);
  return (
    <span className={className} style={{ overflowWrap: 'break-word' }}>
      {name}
      <wbr />
      {domain}
    </span>
  );
}
