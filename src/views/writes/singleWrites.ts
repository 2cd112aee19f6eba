import type { DataProvider } from 'ra-core';
import type { Row } from '../../dataProvider/records.ts';
import type { ToastAction } from '../../ui/Toast.tsx';
import { capitalise } from '../../ui/words.ts';
import { rejectWarning } from './rejectWarning.ts';
import { SaveConflict } from './SaveConflict.ts';
import { isDecision, labelOf, VERBS, type Changed, type Done, type Write } from './write.ts';
import { writerOf } from './writerOf.ts';
import type { RejectQuestion, WriteScope } from './WritesContext.ts';

function wordsFor({ action, declaration }: Write, { message }: Done): string {
  const { texts, noun } = declaration;
  if (action === 'delete') return texts.deleted;
  if (isDecision(action)) return texts.statusChanged(message);
  return message || `${capitalise(noun.one)} ${action === 'update' ? 'updated' : 'added'}`;
}

/** Gives a reason to a journal entry that has none. */
export async function saveReason({ api, client }: WriteScope, id: number, reason: string): Promise<void> {
  await (api as unknown as DataProvider).update('history', { id, data: { reason }, previousData: { id } });
  void client.invalidateQueries({ queryKey: ['history'] });
}

function offerOfReason(scope: WriteScope, write: Write, { entryId }: Done): ToastAction | undefined {
  const { action, reason } = write;
  if (entryId === undefined || reason || (action !== 'rejected' && action !== 'delete')) return undefined;
  const save = (late: string): Promise<void> => saveReason(scope, entryId, late);
  return { label: 'Add reason', onClick: () => scope.askReason({ name: labelOf(write), action, save }) };
}

/** Says what changed and how, and offers to go ahead all the same. */
export function reportSkipped(scope: WriteScope, write: Write, { message, anyway }: Changed): void {
  const override = anyway && {
    label: `${VERBS[write.action]} anyway`,
    onClick: () => void act(scope, anyway),
  };
  scope.toast.error(`Skipped ${labelOf(write)}. ${message}`, override);
}

/** Puts a rejection that does harm to the admin, who may then `reject`. Says whether there was that to ask. */
export async function askIfHarmful(
  scope: WriteScope,
  write: Write,
  reject: RejectQuestion['reject'],
): Promise<boolean> {
  const warning = write.action === 'rejected' && (await rejectWarning(scope.api, [write]));
  if (warning) scope.askToReject({ name: labelOf(write), warning, reject });
  return Boolean(warning);
}

/** Says whether the row is now as asked. */
export async function act(scope: WriteScope, write: Write): Promise<boolean> {
  const reject = (reason = write.reason): void => void carryOut(scope, { ...write, reason });
  return !(await askIfHarmful(scope, write, reject)) && carryOut(scope, write);
}

async function carryOut(scope: WriteScope, write: Write): Promise<boolean> {
  const { action, declaration } = write;
  const outcome = await writerOf(scope).write(write);
  if (outcome.is === 'done') {
    scope.toast.success(wordsFor(write, outcome), offerOfReason(scope, write, outcome));
    return true;
  }
  if (outcome.is !== 'changed') {
    scope.toast.error(outcome.message);
    return false;
  }
  // Where only pending rows are listed, one that has left may still exist.
  const isAlreadyDeleted = outcome.isAsWanted && action === 'delete' && !declaration.can.approve;
  if (isAlreadyDeleted)
    scope.toast.success(`${declaration.texts.deleted.replace(/\.$/, '')} already. ${outcome.message}`);
  else reportSkipped(scope, write, outcome);
  return isAlreadyDeleted;
}

export async function save(scope: WriteScope, write: Write): Promise<Row> {
  const outcome = await writerOf(scope).write(write);
  if (outcome.is === 'changed') {
    const { message, anyway } = outcome;
    throw new SaveConflict(message, anyway && (() => save(scope, anyway)), anyway?.override);
  }
  if (outcome.is !== 'done') throw outcome.error;
  scope.toast.success(wordsFor(write, outcome));
  return outcome.record as Row;
}
