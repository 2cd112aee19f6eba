import { createContext, use } from 'react';
import type { Admin } from '../dataProvider/session.ts';

/** Passes the authProvider's admin down at once: `useGetIdentity` would cost the first screen a render. */
export const AdminContext = createContext<Admin | undefined>(undefined);

export function useAdmin(): Admin {
  const admin = use(AdminContext);
  if (!admin) throw new Error('useAdmin needs a signed-in console around it.');
  return admin;
}
