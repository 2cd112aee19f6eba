import { Button } from '@mui/material';
import { useEvent } from 'ra-core';
import { memo, type ReactElement } from 'react';
import { Key } from '../../ui/Key.tsx';
import './KeyBar.css';

interface KeyCommand<Name> {
  label: string;
  key: Name;
  isPossible: boolean;
  /** Only the two that decide have one. */
  color?: 'success' | 'error';
}

interface KeyBarProps<Name extends string> {
  label: string;
  /** Two that decide, then Undo, Previous and Next. */
  buttons: KeyCommand<NoInfer<Name>>[];
  commands: Record<Name, () => unknown>;
  showsKeys: boolean;
  /** What a phone says over the buttons. */
  note?: string | undefined;
}

export function KeyBar<Name extends string>({
  label,
  buttons,
  commands,
  showsKeys,
  note,
}: KeyBarProps<Name>): ReactElement {
  const onPress = useEvent((key: string) => commands[key as Name]());
  return (
    <div role="group" aria-label={label} data-note={note} className="KeyBar">
      {buttons.map(({ key, ...button }, place) => (
        <KeyButton key={place} shortcut={key} showsKey={showsKeys} onPress={onPress} {...button} />
      ))}
    </div>
  );
}

interface KeyButtonProps extends Omit<KeyCommand<string>, 'key'> {
  shortcut: string;
  showsKey: boolean;
  onPress: (key: string) => unknown;
}

const KeyButton = memo(function KeyButton(props: KeyButtonProps): ReactElement {
  const { label, shortcut, showsKey, isPossible, onPress, color } = props;
  // Not `disabled`, which would drop the focus when the last item goes.
  return (
    <Button
      aria-disabled={!isPossible}
      aria-keyshortcuts={showsKey ? shortcut : undefined}
      // The second click of a double click must not decide an item that the admin has not seen.
      onClick={({ detail }) => (detail < 2 || !color) && onPress(shortcut)}
      {...(color && { color, variant: color === 'success' ? 'contained' : 'outlined' })}
    >
      {label}
      {showsKey && <Key aria-hidden>{shortcut}</Key>}
    </Button>
  );
});
