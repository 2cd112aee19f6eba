import { createContext, use } from 'react';
import type { CampusDataProvider } from '../dataProvider/index.ts';

export const ApiContext = createContext<CampusDataProvider | undefined>(undefined);

/** `useDataProvider` with our narrower types, and the same object on every screen. Errors pass through `checkError`. */
export function useApi(): CampusDataProvider {
  const api = use(ApiContext);
  if (!api) throw new Error('useApi needs a signed-in console around it.');
  return api;
}
