import { translate } from '../../../i18n/index.ts';
import type { ToastAction } from '../../../ui/Toast.tsx';
import { labelOf, type Write } from '../write.ts';
import type { ReasonQuestion, WriteScope } from '../WritesContext.ts';
import { tellingOf } from './message.ts';
import { isSanction, occasionOf } from './occasions.ts';

interface Sequel {
  /** Gives the write a reason, if it still takes one. */
  save?: ReasonQuestion['save'] | undefined;
  /** For a write that is still to be sent: sends it, and says whether it went through. */
  settle?: () => Promise<boolean>;
}

/** "Add reason" and "Tell them", where they apply to a write. */
export function offersAfter(scope: WriteScope, write: Write, { save, settle }: Sequel): ToastAction[] {
  const { action, declaration } = write;
  if (!isSanction(action)) return [];
  const telling = tellingOf(write);

  async function open(reason: string | undefined): Promise<void> {
    if (settle && !(await settle())) return scope.toast.error(translate('reasons.tell.notDone'));
    if (telling) scope.tell({ tellings: [telling], reason, save: reason ? undefined : save });
  }
  const tell = telling && ((reason?: string): void => void open(reason));
  const occasions = [occasionOf(declaration.name, action)];

  const offers = [
    save && {
      label: translate('reasons.add'),
      onClick: () => scope.askReason({ name: labelOf(write), action, occasions, save, tell }),
    },
    tell && { label: translate('reasons.tell.title'), onClick: () => tell(write.reason) },
  ];
  return offers.filter((offer) => offer !== undefined);
}
