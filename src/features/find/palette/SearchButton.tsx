import SearchIcon from '@mui/icons-material/Search';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { shortcutOf } from '../../../hooks/useShortcuts.ts';
import { useWindowEvent } from '../../../hooks/useWindowEvent.ts';
import { deferred } from '../../../ui/deferred.tsx';
import { Key } from '../../../ui/Key.tsx';
import type { EarlyInput } from './SearchDialog.tsx';
import './SearchButton.css';

const SearchDialog = deferred(async () => (await import('./SearchDialog.tsx')).SearchDialog);

const NOTHING_TYPED: EarlyInput = { text: '', hasEntered: false };

export function SearchButton(): ReactElement {
  // What is typed while the dialog's code downloads. Undefined while it is closed.
  const [early, setEarly] = useState<EarlyInput>();
  useWindowEvent('keydown', (event) => {
    const key = shortcutOf(event);
    const isCommand = event.ctrlKey || event.metaKey;
    const isShortcut = isCommand && key === 'k';
    if (isShortcut) event.preventDefault();
    // Another dialog may hold a form or a running job.
    if (!key || document.querySelector('[role=dialog]')) return;
    if (isShortcut) return setEarly(early ?? NOTHING_TYPED);
    if (!early || isCommand) return;

    if (key === 'escape') setEarly(undefined);
    else if (key === 'enter') setEarly({ ...early, hasEntered: early.text !== '' });
    else if (key === 'backspace') setEarly({ text: early.text.slice(0, -1), hasEntered: false });
    else if (key.length === 1) setEarly({ text: early.text + event.key, hasEntered: false });
    else return;
    event.preventDefault();
  });

  return (
    <>
      <Button
        aria-keyshortcuts="Control+K Meta+K"
        aria-haspopup="dialog"
        aria-expanded={early !== undefined}
        onClick={() => setEarly(NOTHING_TYPED)}
        className="SearchButton"
      >
        <SearchIcon fontSize="small" />
        <span>
          Search everything <Key>{/Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</Key>
        </span>
      </Button>
      {early && <SearchDialog early={early} onClose={() => setEarly(undefined)} />}
    </>
  );
}
