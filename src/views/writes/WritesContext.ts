import type { QueryClient } from '@tanstack/react-query';
import { createContext, use, type RefObject } from 'react';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Toaster } from '../../hooks/useToast.ts';
import type { Telling } from './reasons/message.ts';
import type { Target, Written } from './write.ts';

export type WriteListener = (written: Written[]) => void;

export interface ReasonQuestion {
  /** The record's name. */
  name: string;
  action: 'rejected' | 'delete';
  /** Choose the ready reasons. */
  occasions: string[];
  save: (reason: string) => Promise<unknown>;
  /** Goes on to "Tell them". */
  tell?: ((reason: string) => void) | undefined;
}

export interface TellQuestion {
  tellings: Telling[];
  reason?: string | undefined;
  /** Keeps the reason that is chosen for the message, where the write has none yet. */
  save?: ReasonQuestion['save'] | undefined;
}

export interface RejectQuestion {
  name: string;
  warning: string;
  occasion: string;
  reject: (reason: string | undefined) => void;
}

/** What one admin's writes share. The code that makes them comes later, as no first screen needs it. */
export interface WriteScope {
  api: CampusDataProvider;
  hasJournal: boolean;
  client: QueryClient;
  toast: Toaster;
  listeners: Set<WriteListener>;
  /** Set by whatever has read threads, so that an account's delete can keep its replies at no cost. */
  knownRepliesRef: RefObject<((target: Target) => object[] | undefined) | null>;
  /** Opens the dialog that takes a late reason. */
  askReason: (question: ReasonQuestion) => void;
  /** Opens the message to those whom a write concerns. */
  tell: (question: TellQuestion) => void;
  /** Opens the dialog that warns of a rejection's harm. */
  askToReject: (question: RejectQuestion) => void;
}

export const WritesContext = createContext<WriteScope | undefined>(undefined);

export function useWriteScope(): WriteScope {
  const scope = use(WritesContext);
  if (!scope) throw new Error('Writing needs a WritesProvider around it.');
  return scope;
}
