import { ApiError } from '../../dataProvider/errors.ts';
import { instant, isObject, number, object, text, type Json } from '../../dataProvider/values.ts';
import type { Changed, Write } from './write.ts';

const PAST: Record<string, string> = {
  approve: 'approved',
  reject: 'rejected',
  delete: 'deleted',
  update: 'edited',
};

export function whoDidWhat(entry: Json): string {
  const when = new Date(instant(entry.at) ?? 0).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const reason = text(entry.reason) && ` Their reason: “${text(entry.reason)}”`;
  return `${text(object(entry.admin).name)} ${PAST[text(entry.action)] ?? 'changed'} it on ${when}.${reason}`;
}

/** The journal's refusal of a write on a row that a colleague has changed since it was read. */
export function conflictOf(write: Write, error: unknown): Changed | undefined {
  const entry = error instanceof ApiError && error.status === 409 && error.body?.conflict;
  if (!isObject(entry) || !write.row) return undefined;
  const isDone = entry.outcome === 'done';
  const record = entry.action === 'delete' ? null : { ...write.row, ...object(entry.after) };
  const isAsWanted = isDone && (record ? record.status === write.action : write.action === 'delete');
  const override = number(entry.id) ?? undefined;
  return {
    is: 'changed',
    message: whoDidWhat(entry),
    record: isDone ? record : undefined,
    isAsWanted,
    anyway:
      isAsWanted || (isDone && !record)
        ? undefined
        : { ...write, row: (isDone && record) || write.row, override },
  };
}
