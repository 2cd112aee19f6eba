import RefreshIcon from '@mui/icons-material/Refresh';
import { IconButton } from '@mui/material';
import { focusManager } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { Reading } from './useReading.ts';

/** Reads the lists again on request, and as every list does when the admin comes back to the window. */
export function RefreshButton({ reading: { refresh } }: { reading: Reading }): ReactElement {
  const onFocus = useEffectEvent(refresh);
  useEffect(() => focusManager.subscribe((isFocused) => isFocused && onFocus()), []);
  return (
    <IconButton aria-label="Refresh" title="Refresh" onClick={refresh}>
      <RefreshIcon fontSize="small" />
    </IconButton>
  );
}
