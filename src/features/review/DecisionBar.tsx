import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { KeyBar } from '../../views/keys/KeyBar.tsx';
import { nameOf } from './item.ts';
import type { Commands } from './keys.ts';
import type { QueueState } from './Queue.ts';

interface DecisionBarProps {
  state: QueueState;
  commands: Commands;
  showsKeys: boolean;
}

export function DecisionBar({ state, ...props }: DecisionBarProps): ReactElement {
  const translate = useTranslate();
  const { current, index, items, held, handled } = state;
  const canDecide = current !== undefined && !handled;
  const last = held.at(-1);
  const undo = last ? translate('review.undoCount', { count: held.length }) : translate('common.undo');
  return (
    <KeyBar
      label={translate('review.decide')}
      note={last && translate(`review.held.${last.status}`, { name: nameOf(last.item) })}
      buttons={[
        { label: translate('common.approve'), key: 'a', isPossible: canDecide, color: 'success' },
        { label: translate('common.reject'), key: 'r', isPossible: canDecide, color: 'error' },
        { label: undo, key: 'z', isPossible: last !== undefined },
        { label: translate('review.previous'), key: 'k', isPossible: index > 0 },
        {
          label: translate('review.next'),
          key: 'j',
          isPossible: index < items.length - 1 || handled !== undefined,
        },
      ]}
      {...props}
    />
  );
}
