import type { DataProvider } from 'ra-core';
import type { Row } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';
import type { ToastAction } from '../../ui/Toast.tsx';
import { occasionOf } from './reasons/occasions.ts';
import { offersAfter } from './reasons/offers.ts';
import { rejectWarning } from './rejectWarning.ts';
import { SaveConflict } from './SaveConflict.ts';
import { captionOf, declaredText, verbOf } from './words.ts';
import { isDecision, labelOf, type Changed, type Done, type Write } from './write.ts';
import { writerOf } from './writerOf.ts';
import type { RejectQuestion, WriteScope } from './WritesContext.ts';

function wordsFor(write: Write, { message }: Done): string {
  const { action, declaration } = write;
  if (write.action === 'own')
    return write.own.done ? declaredText(declaration, write.own.done) : message || translate('writes.done');
  if (action === 'delete') return declaredText(declaration, declaration.texts.deleted);
  if (isDecision(action)) {
    const words = declaration.texts.statusChanged(message);
    // The server's words never go through the translator.
    return message && words.includes(message) ? words : declaredText(declaration, words);
  }
  const noun = captionOf(declaration);
  return message || translate(action === 'update' ? 'writes.updated' : 'writes.added', { noun });
}

/** Gives a reason to a journal entry that has none. */
export async function saveReason({ api, client }: WriteScope, id: number, reason: string): Promise<void> {
  await (api as unknown as DataProvider).update('history', { id, data: { reason }, previousData: { id } });
  void client.invalidateQueries({ queryKey: ['history'] });
}

function offersFor(scope: WriteScope, write: Write, { entryId }: Done): ToastAction[] {
  const takesReason = entryId !== undefined && !write.reason;
  return offersAfter(scope, write, {
    save: takesReason ? (late) => saveReason(scope, entryId, late) : undefined,
  });
}

/** "Approve anyway" and the like, where the change can be overridden. */
export const offerToOverride = (scope: WriteScope, { anyway }: Changed): ToastAction | undefined =>
  anyway && {
    label: translate('writes.anyway', { verb: verbOf(anyway) }),
    onClick: () => void act(scope, anyway),
  };

/** Says what changed and how, and offers to go ahead all the same. */
export function reportSkipped(scope: WriteScope, write: Write, changed: Changed): void {
  scope.toast.error(
    translate('writes.skipped', { name: labelOf(write), why: changed.message }),
    offerToOverride(scope, changed),
  );
}

/** Puts a rejection that does harm to the admin, who may then `reject`. Says whether there was that to ask. */
export async function askIfHarmful(
  scope: WriteScope,
  write: Write,
  reject: RejectQuestion['reject'],
): Promise<boolean> {
  const warning = write.action === 'rejected' && (await rejectWarning(scope.api, [write]));
  const occasion = occasionOf(write.declaration.name, 'rejected');
  if (warning) scope.askToReject({ name: labelOf(write), warning, occasion, reject });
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
    scope.toast.success(wordsFor(write, outcome), offersFor(scope, write, outcome));
    return true;
  }
  if (outcome.is !== 'changed') {
    scope.toast.error(outcome.message);
    return false;
  }
  // Where only pending rows are listed, one that has left may still exist.
  const isAlreadyDeleted = outcome.isAsWanted && action === 'delete' && !declaration.can.approve;
  if (isAlreadyDeleted)
    scope.toast.success(
      translate('writes.deletedAlready', { noun: captionOf(declaration), why: outcome.message }),
    );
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
