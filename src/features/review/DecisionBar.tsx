import { Button, type ButtonProps } from '@mui/material';
import { useEvent } from 'ra-core';
import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Key } from '../../ui/Key.tsx';
import { nameOf } from './item.ts';
import type { Commands, QueueKey } from './keys.ts';
import type { QueueState } from './Queue.ts';
import './DecisionBar.css';

interface DecisionBarProps {
  state: QueueState;
  commands: Commands;
  showsKeys: boolean;
}

export function DecisionBar({ state, commands, showsKeys }: DecisionBarProps): ReactElement {
  const translate = useTranslate();
  const { current, index, items, held, handled } = state;
  const canDecide = current !== undefined && !handled;
  const onPress = useEvent((key: QueueKey) => commands[key]());
  const button = (label: string, key: QueueKey, isPossible: boolean, look?: Look): ReactElement => (
    <KeyButton
      label={label}
      shortcut={key}
      showsKey={showsKeys}
      isPossible={isPossible}
      onPress={onPress}
      {...look}
    />
  );
  const last = held.at(-1);
  const lastWords = last && translate(`review.held.${last.status}`, { name: nameOf(last.item) });
  return (
    <div role="group" aria-label={translate('review.decide')} data-held={lastWords} className="DecisionBar">
      {button(translate('common.approve'), 'a', canDecide, { variant: 'contained', color: 'success' })}
      {button(translate('common.reject'), 'r', canDecide, { variant: 'outlined', color: 'error' })}
      {button(
        held.length > 0 ? translate('review.undoCount', { count: held.length }) : translate('common.undo'),
        'z',
        held.length > 0,
      )}
      {button(translate('review.previous'), 'k', index > 0)}
      {button(translate('review.next'), 'j', index < items.length - 1 || handled !== undefined)}
    </div>
  );
}

const DECIDING: QueueKey[] = ['a', 'r'];

type Look = Pick<ButtonProps, 'variant' | 'color'>;

interface KeyButtonProps extends Look {
  label: string;
  shortcut: QueueKey;
  showsKey: boolean;
  isPossible: boolean;
  onPress: (key: QueueKey) => void;
}

const KeyButton = memo(function KeyButton(props: KeyButtonProps): ReactElement {
  const { label, shortcut, showsKey, isPossible, onPress, ...look } = props;
  // Not `disabled`, which would drop the focus when the last item goes.
  return (
    <Button
      aria-disabled={!isPossible}
      aria-keyshortcuts={showsKey ? shortcut : undefined}
      // The second click of a double click must not decide an item that the admin has not seen.
      onClick={({ detail }) => (detail < 2 || !DECIDING.includes(shortcut)) && onPress(shortcut)}
      {...look}
    >
      {label}
      {showsKey && <Key aria-hidden>{shortcut}</Key>}
    </Button>
  );
});
