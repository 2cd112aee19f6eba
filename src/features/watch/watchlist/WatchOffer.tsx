import { Checkbox, FormControlLabel } from '@mui/material';
import { useImperativeHandle, useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { faultOf, missingFrom, tidy } from './newEntries.ts';
import { useWatchlist } from './useWatchlist.ts';

/** A scammer's number comes back after his posts have gone. */
export function WatchOffer({ lead, onStartRef }: SlotProps['leadDeletion']): ReactNode {
  const translate = useTranslate();
  const { entries, add } = useWatchlist();
  const [isWanted, setWanted] = useState(true);
  const entry = { text: tidy(lead), isUrgent: false };
  const isOffered = entries !== undefined && !faultOf(entry.text) && missingFrom(entries, [entry]).length > 0;
  useImperativeHandle(onStartRef, () => () => void (isOffered && isWanted && add(entry)));
  return (
    isOffered && (
      <FormControlLabel
        label={translate('flags.list.offer', { text: shorten(entry.text) })}
        control={<Checkbox checked={isWanted} onChange={(_event, isOn) => setWanted(isOn)} />}
        sx={{ overflowWrap: 'anywhere' }}
      />
    )
  );
}
