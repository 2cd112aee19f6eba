import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { deferred } from '../../ui/deferred.tsx';
import { followWrites } from './cache.ts';
import { Writer } from './Writer.ts';
import { WriterContext, type ReasonQuestion, type RejectQuestion } from './WriterContext.ts';

const ReasonDialog = deferred(async () => (await import('./ReasonDialog.tsx')).ReasonDialog);
const RejectDialog = deferred(async () => (await import('./RejectDialog.tsx')).RejectDialog);

export function WritesProvider({ children }: { children: ReactNode }): ReactElement {
  const api = useApi();
  const client = useQueryClient();
  const hasJournal = useHasJournal();
  const [writer] = useState(() => new Writer(api, hasJournal));
  const [question, askReason] = useState<ReasonQuestion>();
  const [rejection, askToReject] = useState<RejectQuestion>();
  useEffect(() => writer.subscribe((written) => followWrites(client, written)), [client, writer]);

  return (
    <WriterContext value={useMemo(() => ({ writer, askReason, askToReject }), [writer])}>
      {children}
      {question && <ReasonDialog {...question} onClose={() => askReason(undefined)} />}
      {rejection && <RejectDialog {...rejection} onClose={() => askToReject(undefined)} />}
    </WriterContext>
  );
}
