import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { useToast } from '../../hooks/useToast.ts';
import { deferred } from '../../ui/deferred.tsx';
import { WritesContext, type ReasonQuestion, type RejectQuestion, type WriteScope } from './WritesContext.ts';

const ReasonDialog = deferred(async () => (await import('./ReasonDialog.tsx')).ReasonDialog);
const RejectDialog = deferred(async () => (await import('./RejectDialog.tsx')).RejectDialog);

export function WritesProvider({ children }: { children: ReactNode }): ReactElement {
  const [question, askReason] = useState<ReasonQuestion>();
  const [rejection, askToReject] = useState<RejectQuestion>();
  const [scope] = useState<WriteScope>({
    api: useApi(),
    hasJournal: useHasJournal(),
    client: useQueryClient(),
    toast: useToast(),
    listeners: new Set(),
    askReason,
    askToReject,
  });
  return (
    <WritesContext value={scope}>
      {children}
      {question && <ReasonDialog {...question} onClose={() => askReason(undefined)} />}
      {rejection && <RejectDialog {...rejection} onClose={() => askToReject(undefined)} />}
    </WritesContext>
  );
}
