import { useMemo } from 'react';
import type { Decision, Row } from '../../dataProvider/records.ts';
import type { Json } from '../../dataProvider/values.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { deferredCode } from '../../ui/deferred.tsx';
import type { Change, OwnAction } from './write.ts';
import { useWriteScope } from './WritesContext.ts';

const load = deferredCode(() => import('./singleWrites.ts'));

export interface Writes {
  /** These three report the outcome in a toast, and say whether the row is now as asked. */
  setStatus: (declaration: Declaration, row: Row, status: Decision) => Promise<boolean>;
  remove: (declaration: Declaration, row: Row, reason?: string) => Promise<boolean>;
  perform: (declaration: Declaration, row: Row, own: OwnAction) => Promise<boolean>;
  /**
   * Adds a record, or changes `row` as the form first showed it. It rejects on failure, so that the form can
   * stay open, and with a `SaveConflict` where it would write over someone else's change. `override` is the
   * `entryId` of one that the admin has seen.
   */
  save: (declaration: Declaration, changes: Json, row?: Row, override?: number) => Promise<Row>;
}

/** One write at a time, from any screen. The screen changes only after the server has agreed. */
export function useWrites(): Writes {
  const scope = useWriteScope();
  return useMemo(() => {
    const act = (write: Change): Promise<boolean> =>
      load().then(
        (writes) => writes.act(scope, write),
        () => {
          scope.toast.error(translate('writes.notLoaded'));
          return false;
        },
      );
    return {
      setStatus: (declaration, row, action) => act({ declaration, row, action }),
      remove: (declaration, row, reason) =>
        act({ declaration, row, action: 'delete', reason: reason?.trim() || undefined }),
      perform: (declaration, row, own) => act({ declaration, row, action: 'own', own }),
      save: async (declaration, data, row, override) =>
        (await load()).save(
          scope,
          row
            ? { declaration, row, data, override, action: 'update' }
            : { declaration, data, action: 'create' },
        ),
    };
  }, [scope]);
}
