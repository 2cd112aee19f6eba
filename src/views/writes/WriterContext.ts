import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { WriteListener, Writer } from './Writer.ts';

/** Opens the dialog that takes a reason, and hands it to `save`. */
export type AskReason = (question: ReasonQuestion) => void;

export interface ReasonQuestion {
  /** The record's name. */
  name: string;
  action: 'rejected' | 'delete';
  save: (reason: string) => Promise<unknown>;
}

export interface RejectQuestion {
  name: string;
  warning: string;
  reject: () => void;
}

interface WriterContextValue {
  writer: Writer;
  askReason: AskReason;
  askToReject: (question: RejectQuestion) => void;
}

export const WriterContext = createContext<WriterContextValue | undefined>(undefined);

export function useWriterContext(): WriterContextValue {
  const context = use(WriterContext);
  if (!context) throw new Error('Writing needs a WritesProvider around it.');
  return context;
}

export const useWriter = (): Writer => useWriterContext().writer;

/** Lists and counts follow every write by themselves. This is for whatever else holds rows. */
export function useOnWrites(listener: WriteListener): void {
  const writer = useWriter();
  const onWrites = useEffectEvent(listener);
  useEffect(() => writer.subscribe((written) => onWrites(written)), [writer]);
}
