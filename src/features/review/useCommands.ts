import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useTranslate } from '../../i18n/index.ts';
import { recordPath } from '../../views/record/addresses.ts';
import { askIfHarmful } from '../../views/writes/singleWrites.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import { nameOf, type Item } from './item.ts';
import type { Commands } from './keys.ts';
import type { Queue } from './Queue.ts';
import { useReasonOffer } from './useReasonOffer.ts';

interface QueueCommands {
  commands: Commands;
  /** Decides the current item over someone else's decision. */
  override: (status: Decision, over: Row) => void;
  /** What the last one did, for a screen reader. */
  announcement: string;
}

export function useCommands(queue: Queue, onShowKeys: () => void): QueueCommands {
  const translate = useTranslate();
  const scope = useWriteScope();
  const toast = useToast();
  const navigate = useNavigate();
  const reasons = useReasonOffer();
  const [announcement, setAnnouncement] = useState('');

  function announce(what: string, item?: Item): void {
    const now = queue.state.current;
    setAnnouncement(
      `${what}${now && now !== item ? ` ${translate('review.said.now', { name: nameOf(now) })}` : ''}`.trim(),
    );
  }

  function decide(status: Decision, over?: Row, reason?: string): void {
    const item = queue.decide(status, over);
    if (!item) return void (queue.state.handled && setAnnouncement(translate('review.said.handled')));
    announce(translate(`review.said.${status}`), item);
    reasons.offer(reason);
  }

  function override(status: Decision, over: Row): void {
    const item = queue.state.current;
    if (!item) return;
    // The admin may have moved on while the harm was looked up.
    const proceed = (reason?: string): void =>
      void (queue.state.current?.key === item.key && decide(status, over, reason));
    void askIfHarmful(scope, { declaration: item.kind, row: over, action: status }, proceed).then(
      (isAsked) => isAsked || proceed(),
    );
  }

  function undo(): void {
    if (queue.state.held.at(-1)?.status === 'rejected') reasons.withdraw();
    const item = queue.undo();
    if (item) return announce(translate('review.said.undone'), item);
    const last = queue.made.at(-1)?.item;
    if (!last) return toast.error(translate('review.nothingToUndo'));
    toast.error(translate('review.tooLate', { name: nameOf(last) }), {
      label: translate('review.open'),
      onClick: () => void navigate(recordPath(last.kind, last.row.id)),
    });
  }

  function move(step: 1 | -1): void {
    queue.move(step);
    announce('');
  }

  const commands = {
    a: () => decide('approved'),
    r: () => decide('rejected'),
    z: undo,
    j: () => move(1),
    k: () => move(-1),
    '?': onShowKeys,
  };
  return { commands, override, announcement };
}
