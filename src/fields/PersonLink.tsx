import type { ReactElement, ReactNode } from 'react';
import type { Person } from '../dataProvider/records.ts';
import { useAdmin } from '../hooks/useAdmin.ts';
import { personPath } from '../paths.ts';
import { QuietLink } from './QuietLink.ts';

/** A name that leads to the person's page. A name alone identifies nobody, and stays plain text. */
export function PersonLink({ person, children }: { person: Person; children: ReactNode }): ReactElement {
  const hasPage = useAdmin().role === 'collegeAdmin' && (person.id || person.email);
  return hasPage ? (
    <QuietLink dir="auto" to={personPath(person)}>
      {children}
    </QuietLink>
  ) : (
    <bdi>{children}</bdi>
  );
}
