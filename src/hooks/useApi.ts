import { useDataProvider, type DataProvider } from 'ra-core';
import type { CampusDataProvider } from '../dataProvider/index.ts';

/** The dataProvider with its own, narrower types. Errors pass through `checkError`. */
export const useApi = (): CampusDataProvider => useDataProvider<DataProvider & CampusDataProvider>();
