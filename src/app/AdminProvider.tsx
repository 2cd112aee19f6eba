import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { CampusAuthProvider } from '../authProvider.ts';
import type { Admin, Session } from '../dataProvider/session.ts';
import { AdminContext } from '../hooks/useAdmin.ts';

interface AdminProviderProps {
  authProvider: CampusAuthProvider;
  admin: Admin;
  children: ReactNode;
}

/** Follows changes to one admin's profile. Any other change of session closes the console. */
export function AdminProvider({ authProvider, admin, children }: AdminProviderProps): ReactElement {
  const [current, setCurrent] = useState(admin);
  useEffect(() => {
    function follow(session: Session): void {
      if (session.state === 'signedIn' && session.admin.id === admin.id) setCurrent(session.admin);
    }
    follow(authProvider.getSession());
    return authProvider.subscribe(follow);
  }, [admin.id, authProvider]);
  return <AdminContext value={current}>{children}</AdminContext>;
}
