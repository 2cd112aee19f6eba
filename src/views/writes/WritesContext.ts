import type { QueryClient } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Toaster } from '../../hooks/useToast.ts';
import type { Written } from './write.ts';

export type WriteListener = (written: Written[]) => void;

export interface ReasonQuestion {
  /** The record's name. */
  name: string;
  action: 'rejected' | 'delete';
  save: (reason: string) => Promise<unknown>;
}

export interface RejectQuestion {
  name: string;
  warning: string;
  reject: (reason: string | undefined) => void;
}

/** What one admin's writes share. The code that makes them comes later, as no first screen needs it. */
export interface WriteScope {
  api: CampusDataProvider;
  hasJournal: boolean;
  client: QueryClient;
  toast: Toaster;
  listeners: Set<WriteListener>;
  /** Opens the dialog that takes a late reason. */
  askReason: (question: ReasonQuestion) => void;
  /** Opens the dialog that warns of a rejection's harm. */
  askToReject: (question: RejectQuestion) => void;
}

export const WritesContext = createContext<WriteScope | undefined>(undefined);

export function useWriteScope(): WriteScope {
  const scope = use(WritesContext);
  if (!scope) throw new Error('Writing needs a WritesProvider around it.');
  return scope;
}
