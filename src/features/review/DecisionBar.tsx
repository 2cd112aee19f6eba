import { Box } from '@mui/material';
import { useEvent } from 'ra-core';
import { memo, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { VERBS } from '../../views/writes/write.ts';
import { Key } from '../../ui/Key.tsx';
import { ON_A_PHONE, oneLine, UNDER_TOP_BAR } from '../../ui/styles.ts';
import { nameOf } from './item.ts';
import type { Commands, QueueKey } from './keys.ts';
import type { QueueState } from './Queue.ts';

interface DecisionBarProps {
  state: QueueState;
  commands: Commands;
  showsKeys: boolean;
}

// The buttons stay in one place whatever the item's height: above it, or under the thumb on a phone.
const bar = {
  position: 'sticky',
  top: UNDER_TOP_BAR,
  zIndex: 3,
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  px: 3,
  py: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
  kbd: { ml: 1 },
  '[aria-disabled=true]': { opacity: 0.45, cursor: 'default' },
  'button:nth-of-type(3)': { mr: 'auto' },
  [ON_A_PHONE]: {
    position: 'fixed',
    inset: 'auto 0 0',
    flexWrap: 'wrap-reverse',
    p: 1.5,
    pt: 0.5,
    boxShadow: '0 -1px 0 var(--mui-palette-divider)',
    kbd: { display: 'none' },
    // The list of held decisions is out of sight here.
    '&[data-held]::after': {
      ...oneLine,
      content: 'attr(data-held)',
      flex: '1 0 100%',
      pt: 0.75,
      mb: -1,
      color: 'text.secondary',
      fontSize: '0.8125rem',
      textAlign: 'center',
    },
    button: { flex: '1 0 25%', height: 40 },
    'button:nth-of-type(-n + 2)': { flexBasis: '40%', height: 52, fontSize: '1rem' },
  },
};

export function DecisionBar({ state, commands, showsKeys }: DecisionBarProps): ReactElement {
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
  const lastWords = last && `Not yet sent: ${VERBS[last.status].toLowerCase()} ${nameOf(last.item)}`;
  return (
    <Box role="group" aria-label="Decide" data-held={lastWords} sx={bar}>
      {button('Approve', 'a', canDecide, { variant: 'contained', color: 'success' })}
      {button('Reject', 'r', canDecide, { variant: 'outlined', color: 'error' })}
      {button(held.length > 0 ? `Undo (${held.length})` : 'Undo', 'z', held.length > 0)}
      {button('Previous', 'k', index > 0)}
      {button('Next', 'j', index < items.length - 1 || handled !== undefined)}
    </Box>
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
