import { createContext } from 'react';
import type { Decisions } from './Decisions.ts';

export interface DecisionsKeeper {
  /** Made when it is first needed, so that its code is not in the first screen's. */
  decisions?: Decisions;
}

export const DecisionsContext = createContext<DecisionsKeeper>({});
