import { Box, Chip, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { wrappingRow } from '../../ui/styles.ts';

const LONGEST_REASON = 500;

const READY = {
  rejected: ['Not on the roster', 'Details could not be verified', 'Duplicate', 'Spam or scam'],
  delete: ['Spam or scam', 'Harassment', 'Inappropriate content', 'Duplicate'],
};

interface ReasonFieldProps {
  value: string;
  onChange: (reason: string) => void;
  /** Chooses the ready reasons. */
  action?: keyof typeof READY;
  label?: string;
  autoFocus?: boolean;
}

/** Draws nothing where there is no journal to keep a reason. */
export function ReasonField(props: ReasonFieldProps): ReactElement | null {
  const { value, onChange, action = 'delete', label = 'Reason (optional)', autoFocus } = props;
  if (!useHasJournal()) return null;
  return (
    <Box sx={{ display: 'grid', gap: 1, pt: 0.75 }}>
      <TextField
        label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        autoFocus={autoFocus}
        autoComplete="off"
        helperText="It is kept in the history. The student is not told."
        slotProps={{ htmlInput: { maxLength: LONGEST_REASON, dir: 'auto' } }}
      />
      <Box role="group" aria-label="Quick choices" sx={{ ...wrappingRow, gap: 0.75 }}>
        {READY[action].map((reason) => (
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
      </Box>
    </Box>
  );
}
