import RefreshIcon from '@mui/icons-material/Refresh';
import { IconButton } from '@mui/material';
import { focusManager } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import type { Reading } from './useReading.ts';
import './ReadingProgress.css';

export function ReadingProgress({ reading: { lists } }: { reading: Reading }): ReactElement | null {
  const translate = useTranslate();
  const underWay = lists.flatMap(({ progress }) => progress ?? []);
  if (underWay.length === 0) return null;
  const ended = lists.length - underWay.length;
  const begun = underWay.reduce((sum, { read, total }) => sum + (total && read / total), 0);
  const rows = lists.reduce((sum, { progress, entries }) => sum + (progress?.read ?? entries.length), 0);
  return (
    <span className="ReadingProgress">
      <progress aria-label={translate('find.reading.lists')} max={lists.length} value={ended + begun} />
      {translate('find.reading.progress', { ended, lists: lists.length, count: rows })}
    </span>
  );
}

/** Reads the lists again on request, and as every list does when the admin comes back to the window. */
export function RefreshButton({ reading: { refresh } }: { reading: Reading }): ReactElement {
  const label = useTranslate()('find.reading.refresh');
  const onFocus = useEffectEvent(refresh);
  useEffect(() => focusManager.subscribe((isFocused) => isFocused && onFocus()), []);
  return (
    <IconButton aria-label={label} title={label} onClick={refresh}>
      <RefreshIcon fontSize="small" />
    </IconButton>
  );
}
