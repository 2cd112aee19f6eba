import { Box, Button, Chip, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useIsJournalKept } from '../../../hooks/useIsJournalKept.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { wrappingRow } from '../../../ui/styles.ts';
import { useOwnReasons, usualReasons } from './occasions.ts';
import { ReadyReasonsDialog } from './ReadyReasonsDialog.tsx';

const LONGEST_REASON = 500;

interface ReasonFieldProps {
  value: string;
  onChange: (reason: string) => void;
  /** Choose the ready reasons. A job may have several. */
  occasions: string[];
  label?: string;
  hint?: string | undefined;
  autoFocus?: boolean;
}

/** Draws nothing where there is no journal to keep a reason. */
export function ReasonField(props: ReasonFieldProps): ReactElement | null {
  const translate = useTranslate();
  return useIsJournalKept() ? <ReasonInput hint={translate('reasons.kept')} {...props} /> : null;
}

export function ReasonInput(props: ReasonFieldProps): ReactElement {
  const translate = useTranslate();
  const { value, onChange, occasions, label = translate('reasons.optional'), hint, autoFocus } = props;
  const own = useOwnReasons();
  const [isEditing, setEditing] = useState(false);
  const ready = new Set(own.isLoading ? [] : occasions.flatMap((one) => own.of(one) ?? usualReasons(one)));
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1, pt: 0.75 }}>
      <TextField
        label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        autoFocus={autoFocus}
        autoComplete="off"
        helperText={hint}
        slotProps={{ htmlInput: { maxLength: LONGEST_REASON, dir: 'auto' } }}
      />
      <Box
        role="group"
        aria-label={translate('reasons.choices')}
        sx={{ ...wrappingRow, alignContent: 'start', gap: 0.75, minHeight: 60 }}
      >
        {[...ready].map((reason) => (
          <Chip
            key={reason}
            size="small"
            label={reason}
            aria-pressed={value === reason}
            color={value === reason ? 'primary' : 'default'}
            variant={value === reason ? 'filled' : 'outlined'}
            onClick={() => onChange(value === reason ? '' : reason)}
          />
        ))}
        {own.canEdit && (
          <Button size="small" aria-haspopup="dialog" onClick={() => setEditing(true)}>
            {translate('reasons.edit.open')}
          </Button>
        )}
      </Box>
      {isEditing && <ReadyReasonsDialog first={occasions[0]} onClose={() => setEditing(false)} />}
    </Box>
  );
}
