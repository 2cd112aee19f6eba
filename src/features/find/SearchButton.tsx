import SearchIcon from '@mui/icons-material/Search';
import { Box, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import { deferred } from '../../ui/deferred.tsx';
import { Key } from '../../ui/Key.tsx';

const SearchDialog = deferred(async () => (await import('./SearchDialog.tsx')).SearchDialog);

const button = {
  gap: 1,
  minWidth: 40,
  height: { xs: 40, md: 36 },
  px: { xs: 0, md: 1.25 },
  color: 'text.secondary',
  bgcolor: { md: 'background.default' },
  fontWeight: 400,
  span: { display: { xs: 'none', md: 'inline' } },
  kbd: { ml: 3 },
};

export function SearchButton(): ReactElement {
  // What is typed while the dialog's code downloads. Undefined while it is closed.
  const [typed, setTyped] = useState<string>();
  const isOpen = typed !== undefined;
  useWindowEvent('keydown', (event) => {
    // Autofill sends key events that have no key.
    const { key = '' } = event as { key?: string };
    const isCommand = event.ctrlKey || event.metaKey;
    const isShortcut = isCommand && key.toLowerCase() === 'k';
    if (isShortcut) event.preventDefault();
    // Another dialog may hold a form or a running job.
    if (document.querySelector('[role=dialog]')) return;
    if (isShortcut) setTyped(typed ?? '');
    else if (isOpen && key === 'Escape') setTyped(undefined);
    else if (
      isOpen &&
      !isCommand &&
      key.length === 1 &&
      !document.activeElement?.matches('input, textarea')
    ) {
      event.preventDefault();
      setTyped(typed + key);
    }
  });

  return (
    <>
      <Button
        aria-label="Search everything"
        aria-keyshortcuts="Control+K Meta+K"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setTyped('')}
        sx={button}
      >
        <SearchIcon />
        <Box component="span">
          Search everything
          <Key aria-hidden>{/Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</Key>
        </Box>
      </Button>
      {isOpen && <SearchDialog initialText={typed} onClose={() => setTyped(undefined)} />}
    </>
  );
}
