import { useQueryClient } from '@tanstack/react-query';
import { DataProviderContext, type DataProvider } from 'ra-core';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { useToast } from '../../hooks/useToast.ts';
import { declarationOf } from '../../resources/index.ts';
import { deferred, deferredCode } from '../../ui/deferred.tsx';
import type { FrameworkParams } from './frameworkWrites.ts';
import {
  WritesContext,
  type ReasonQuestion,
  type RejectQuestion,
  type TellQuestion,
  type WriteScope,
} from './WritesContext.ts';

const ReasonDialog = deferred(async () => (await import('./reasons/ReasonDialog.tsx')).ReasonDialog);
const TellDialog = deferred(async () => (await import('./reasons/TellDialog.tsx')).TellDialog);
const RejectDialog = deferred(async () => (await import('./RejectDialog.tsx')).RejectDialog);

const load = deferredCode(() => import('./frameworkWrites.ts'));

/** The dataProvider that react-admin's own buttons and hooks get. The journal's resources need no check. */
function withChecks(provider: DataProvider, scope: WriteScope): DataProvider {
  const checked =
    (method: string, write: 'writeOne' | 'writeMany') =>
    (resource: string, params: FrameworkParams): unknown => {
      const declaration = declarationOf(resource);
      if (!declaration) return (provider[method] as (...args: unknown[]) => unknown)(resource, params);
      const asked = method.startsWith('delete')
        ? { ...params, data: undefined }
        : { ...params, data: params.data ?? {} };
      return load().then<unknown>((writes) => writes[write](scope, declaration, asked));
    };
  return {
    ...provider,
    update: checked('update', 'writeOne'),
    delete: checked('delete', 'writeOne'),
    updateMany: checked('updateMany', 'writeMany'),
    deleteMany: checked('deleteMany', 'writeMany'),
  } as DataProvider;
}

export function WritesProvider({ children }: { children: ReactNode }): ReactElement {
  const [question, askReason] = useState<ReasonQuestion>();
  const [telling, tell] = useState<TellQuestion>();
  const [rejection, askToReject] = useState<RejectQuestion>();
  const [scope] = useState<WriteScope>({
    api: useApi(),
    hasJournal: useHasJournal(),
    client: useQueryClient(),
    toast: useToast(),
    listeners: new Set(),
    knownRepliesRef: { current: null },
    askReason,
    tell,
    askToReject,
  });
  const provider = use(DataProviderContext) as DataProvider;
  const [checkedProvider] = useState(() => withChecks(provider, scope));
  return (
    <WritesContext value={scope}>
      <DataProviderContext value={checkedProvider}>{children}</DataProviderContext>

      {question && <ReasonDialog {...question} onClose={() => askReason(undefined)} />}
      {telling && <TellDialog {...telling} onClose={() => tell(undefined)} />}
      {rejection && <RejectDialog {...rejection} onClose={() => askToReject(undefined)} />}
    </WritesContext>
  );
}
