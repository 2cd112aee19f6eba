import { useMemo } from 'react';
import { ApiError } from '../../dataProvider/errors.ts';
import type { Decision, Row } from '../../dataProvider/records.ts';
import type { Json } from '../../dataProvider/values.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { ToastAction } from '../../ui/Toast.tsx';
import { capitalise } from '../../ui/words.ts';
import { rejectWarning } from './rejectWarning.ts';
import { useSaveReason } from './useSaveReason.ts';
import { labelOf, VERBS, type Changed, type Done, type Write } from './write.ts';
import { useWriterContext } from './WriterContext.ts';

/** A save that was held back, because someone else has changed what it would write over. */
export class SaveConflict extends ApiError {
  /** Saves over their change. Absent when the record is gone. */
  readonly saveAnyway: (() => Promise<Row>) | undefined;

  constructor(message: string, saveAnyway: SaveConflict['saveAnyway']) {
    super('notSent', { reason: `Not saved. ${message}` });
    this.saveAnyway = saveAnyway;
  }
}

export interface Writes {
  /** These two report the outcome in a toast, and say whether the row is now as asked. */
  setStatus: (declaration: Declaration, row: Row, status: Decision) => Promise<boolean>;
  remove: (declaration: Declaration, row: Row, reason?: string) => Promise<boolean>;
  /** Adds a record, or changes `row` as the form first showed it. Rejects on failure, so that the form can stay. */
  save: (declaration: Declaration, changes: Json, row?: Row) => Promise<Row>;
}

function wordsFor({ action, declaration }: Write, { message }: Done): string {
  const { texts, noun } = declaration;
  if (action === 'delete') return texts.deleted;
  if (action === 'approved' || action === 'rejected') return texts.statusChanged(message);
  return message || `${capitalise(noun.one)} ${action === 'update' ? 'updated' : 'added'}`;
}

/** One write at a time, from any screen. The screen changes only after the server has agreed. */
export function useWrites(): Writes {
  const { writer, askReason, askToReject } = useWriterContext();
  const api = useApi();
  const saveReason = useSaveReason();
  const toast = useToast();

  return useMemo(() => {
    function offerOfReason(write: Write, { entryId }: Done): ToastAction | undefined {
      const { action, reason } = write;
      if (entryId === undefined || reason || (action !== 'rejected' && action !== 'delete')) return undefined;
      const question = { name: labelOf(write), action, save: (late: string) => saveReason(entryId, late) };
      return { label: 'Add reason', onClick: () => askReason(question) };
    }

    function reportSkipped(write: Write, { message, isAsWanted, anyway }: Changed): boolean {
      const { action, declaration } = write;
      // Where only pending rows are listed, one that has left may have been decided either way.
      if (isAsWanted && action === 'delete' && !declaration.can.approve) {
        toast.success(`${declaration.texts.deleted.replace(/\.$/, '')} already. ${message}`);
        return true;
      }
      const override = anyway && { label: `${VERBS[action]} anyway`, onClick: () => void act(anyway) };
      toast.error(`Skipped ${labelOf(write)}. ${message}`, override);
      return false;
    }

    async function act(write: Write): Promise<boolean> {
      const outcome = await writer.write(write);
      if (outcome.is === 'changed') return reportSkipped(write, outcome);
      if (outcome.is === 'done') toast.success(wordsFor(write, outcome), offerOfReason(write, outcome));
      else toast.error(outcome.message);
      return outcome.is === 'done';
    }

    async function save(write: Write): Promise<Row> {
      const outcome = await writer.write(write);
      if (outcome.is === 'changed') {
        const { message, anyway } = outcome;
        throw new SaveConflict(message, anyway && (() => save(anyway)));
      }
      if (outcome.is !== 'done') throw outcome.error;
      toast.success(wordsFor(write, outcome));
      return outcome.record as Row;
    }

    return {
      async setStatus(declaration, row, action) {
        const write = { declaration, row, action };
        const warning =
          action === 'rejected' && declaration.rejectImpact && (await rejectWarning(api, [write]));
        if (!warning) return act(write);
        askToReject({ name: labelOf(write), warning, reject: () => void act(write) });
        return false;
      },
      remove: (declaration, row, reason) =>
        act({ declaration, row, action: 'delete', reason: reason?.trim() || undefined }),
      save: (declaration, data, row) =>
        save(row ? { declaration, row, data, action: 'update' } : { declaration, data, action: 'create' }),
    };
  }, [api, askReason, askToReject, saveReason, toast, writer]);
}
