import SearchIcon from '@mui/icons-material/Search';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { shortcutOf } from '../../../hooks/useShortcuts.ts';
import { useWindowEvent } from '../../../hooks/useWindowEvent.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { deferred } from '../../../ui/deferred.tsx';
import { Key } from '../../../ui/Key.tsx';
import type { EarlyInput } from './Palette.tsx';
import './SearchButton.css';

const SearchDialog = deferred(async () => (await import('./SearchDialog.tsx')).SearchDialog);

const NOTHING_TYPED: EarlyInput = { text: '', hasEntered: false };

export function SearchButton(): ReactElement {
  const title = useTranslate()('find.palette.title');
  // What is typed while the dialog's code downloads. Undefined while it is closed.
  const [early, setEarly] = useState<EarlyInput>();
  function onKeyDown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    const isCommand = event.ctrlKey || event.metaKey;
    const isShortcut = isCommand && key === 'k';
    if (isShortcut) event.preventDefault();
    // A drawer only shows a record, but another dialog may hold a form or a running job.
    if (!key || document.querySelector('[role=dialog]:not(.SidePanel)')) return;
    if (isShortcut) return setEarly(early ?? NOTHING_TYPED);
    if (!early || isCommand) return;

    if (key === 'escape') setEarly(undefined);
    else if (key === 'enter') setEarly({ ...early, hasEntered: early.text !== '' });
    else if (key === 'backspace') setEarly({ text: early.text.slice(0, -1), hasEntered: false });
    else if (key.length === 1) setEarly({ text: early.text + event.key, hasEntered: false });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  // Before all others, or an early letter would be a shortcut of the drawer underneath.
  useWindowEvent('keydown', onKeyDown, { capture: true });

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
          {title} <Key>{/Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</Key>
        </span>
      </Button>
      {early && <SearchDialog title={title} early={early} onClose={() => setEarly(undefined)} />}
    </>
  );
}
