import { DataProviderContext } from 'ra-core';
import { use } from 'react';

/** It reads the context itself, because `useDataProvider` takes every property for a method. */
export const useHasJournal = (): boolean => use(DataProviderContext)?.hasJournal === true;
