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
  const [isOpen, setOpen] = useState(false);
  useWindowEvent('keydown', (event) => {
    // Autofill sends key events that have no key.
    if (!(event.ctrlKey || event.metaKey) || event.key?.toLowerCase() !== 'k') return;
    event.preventDefault();
    // Another dialog may hold a form or a running job.
    setOpen(isOpen || document.querySelector('[role=dialog]') === null);
  });

  return (
    <>
      <Button
        aria-label="Search everything"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
        sx={button}
      >
        <SearchIcon />
        <Box component="span">
          Search everything
          <Key aria-hidden>{/Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</Key>
        </Box>
      </Button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
