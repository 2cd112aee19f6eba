import { useAuthProvider, useDataProvider, useNotify, type DataProvider } from 'ra-core';
import { createContext, use, useMemo } from 'react';
import type { CampusAuthProvider } from '../authProvider/index.ts';
import type { Admin } from '../authProvider/session.ts';
import type { CampusDataProvider } from '../dataProvider/index.ts';

/** The dataProvider with its own, narrower types. Errors pass through `checkError`. */
export const useApi = (): CampusDataProvider => useDataProvider<DataProvider & CampusDataProvider>();

export const useAuth = (): CampusAuthProvider => useAuthProvider() as unknown as CampusAuthProvider;

/** Passes the authProvider's admin down at once: `useGetIdentity` would cost the first screen a render. */
export const AdminContext = createContext<Admin | undefined>(undefined);

export function useAdmin(): Admin {
  const admin = use(AdminContext);
  if (!admin) throw new Error('useAdmin needs a signed-in console around it.');
  return admin;
}

export interface Toaster {
  success: (message: string) => void;
  error: (message: string) => void;
}

export function useToast(): Toaster {
  const notify = useNotify();
  return useMemo(
    () => ({
      success: (message) => notify(message, { type: 'success' }),
      error: (message) => notify(message, { type: 'error' }),
    }),
    [notify],
  );
}
