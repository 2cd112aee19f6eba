import {
  createContext,
  useCallback,
  useImperativeHandle,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useChangesByOthers } from '../../hooks/teamwork.ts';
import { useOnWrites } from '../../views/writes/useOnWrites.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import type { Corpus } from './core/Corpus.ts';

/** Gives the admin's corpus. The first screen that needs one brings its code. */
export const CorpusContext = createContext((create: () => Corpus) => create());

/** Keeps what was read between screens, and in step with every write. */
export function CorpusProvider({ children }: { children: ReactNode }): ReactElement {
  const corpus = useRef<Corpus>(undefined);
  const open = useCallback((create: () => Corpus) => (corpus.current ??= create()), []);
  useOnWrites((written) => corpus.current?.followWrites(written));
  useChangesByOthers((changes) => corpus.current?.followColleagues(changes));
  useImperativeHandle(
    useWriteScope().knownRepliesRef,
    () => (target) => corpus.current?.knownReplies(target),
    [],
  );
  return <CorpusContext value={open}>{children}</CorpusContext>;
}
