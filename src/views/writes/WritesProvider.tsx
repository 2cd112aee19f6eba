import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { deferred } from '../../ui/deferred.tsx';
import { followWrites } from './cache.ts';
import { Writer } from './Writer.ts';
import { WriterContext, type ReasonQuestion } from './WriterContext.ts';

const ReasonDialog = deferred(async () => (await import('./ReasonDialog.tsx')).ReasonDialog);

export function WritesProvider({ children }: { children: ReactNode }): ReactElement {
  const api = useApi();
  const client = useQueryClient();
  const hasJournal = useHasJournal();
  const [writer] = useState(() => new Writer(api, hasJournal));
  const [question, askReason] = useState<ReasonQuestion>();
  useEffect(() => writer.subscribe((written) => followWrites(client, written)), [client, writer]);

  return (
    <WriterContext value={useMemo(() => ({ writer, askReason }), [writer])}>
      {children}
      {question && <ReasonDialog {...question} onClose={() => askReason(undefined)} />}
    </WriterContext>
  );
}
