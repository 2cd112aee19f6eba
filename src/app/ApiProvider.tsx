import { useDataProvider, type DataProvider } from 'ra-core';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { CampusDataProvider } from '../dataProvider/index.ts';
import { ApiContext } from '../hooks/useApi.ts';

/**
 * react-admin wraps the dataProvider anew for each address, which redraws all that uses it. It needs the address
 * only to redirect when `checkError` rejects, and ours never does, so the first wrapping serves for good.
 */
export function ApiProvider({ children }: { children: ReactNode }): ReactElement {
  const [api] = useState(useDataProvider<DataProvider & CampusDataProvider>());
  return <ApiContext value={api}>{children}</ApiContext>;
}
