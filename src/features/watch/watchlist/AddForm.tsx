import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { marksReports, patternOf } from '../../../text/Watchlist.ts';
import { Input, Label } from '../../../ui/controls.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { faultOf, tidy } from './newEntries.ts';
import type { WatchlistState } from './useWatchlist.ts';

const PREVIEW_DELAY_MS = 300;

export function AddForm({ add }: Pick<WatchlistState, 'add'>): ReactElement {
  const translate = useTranslate();
  const id = useId();
  const [settled, setSettled] = useState('');
  const [typed, setTyped] = useDebouncedText(settled, setSettled, PREVIEW_DELAY_MS);
  const [isUrgent, setUrgent] = useState(false);
  const [isBusy, run] = useSingleFlight();
  const text = tidy(typed);
  const entry = text && tidy(settled);
  const fault = entry && faultOf(entry);
  const kind = entry && !fault ? patternOf(entry)?.kind : undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (faultOf(text)) return setSettled(text);
    void run(async () => {
      if (!(await add({ text, isUrgent }))) return;
      setTyped('');
      setUrgent(false);
    });
  }

  return (
    <>
      <form onSubmit={submit}>
        <Label htmlFor={id}>{translate('flags.list.watchFor')}</Label>
        <Box sx={wrappingRow}>
          <Input
            id={id}
            dir="auto"
            autoComplete="off"
            autoCapitalize="none"
            value={typed}
            readOnly={isBusy}
            aria-invalid={Boolean(fault)}
            aria-describedby={`${id}hint`}
            onChange={(event) => setTyped(event.target.value)}
            sx={{ flex: '1 1 260px' }}
          />
          <FormControlLabel
            label={translate('common.urgent')}
            control={<Checkbox checked={isUrgent} onChange={(_event, isOn) => setUrgent(isOn)} />}
            sx={{ mx: 0, pr: 1 }}
          />
          <Button type="submit" variant="contained" disabled={text === ''}>
            {translate('common.add')}
          </Button>
        </Box>
        <Typography
          id={`${id}hint`}
          aria-live="polite"
          variant="body2"
          color={fault ? 'error' : 'textSecondary'}
          sx={{ mt: 0.5 }}
        >
          {fault ||
            (kind
              ? translate('flags.list.readAs', { kind: translate(`flags.kinds.${kind}`) })
              : translate('flags.list.hint'))}{' '}
          {isUrgent &&
            kind &&
            translate(marksReports(entry) ? 'flags.list.urgentWords' : 'flags.list.urgentLead')}
        </Typography>
      </form>
      {kind && <Slot name="watchPreview" with={{ entry }} />}
    </>
  );
}
