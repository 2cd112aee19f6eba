import { useAuthProvider } from 'ra-core';
import type { CampusAuthProvider } from '../authProvider.ts';

export const useAuth = (): CampusAuthProvider => useAuthProvider() as unknown as CampusAuthProvider;
