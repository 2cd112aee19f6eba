import { Box, Chip, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import type { Role } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { wrappingRow } from '../../ui/styles.ts';

const LONGEST_REASON = 500;

type Action = 'rejected' | 'delete';

const WORDS: Record<Role, Record<Action, string[]> & { untold: string }> = {
  collegeAdmin: {
    rejected: [
      'Not on the roster',
      'Details could not be verified',
      'Against the rules',
      'Duplicate',
      'Spam or scam',
    ],
    delete: ['Spam or scam', 'Harassment', 'Inappropriate content', 'Duplicate'],
    untold: 'The student is not told.',
  },
  superAdmin: {
    rejected: ['Details could not be verified', 'Has left the university', 'Duplicate'],
    delete: ['Added by mistake', 'No longer in use', 'Duplicate'],
    untold: 'Those it concerns are not told.',
  },
};

interface ReasonFieldProps {
  value: string;
  onChange: (reason: string) => void;
  /** Chooses the ready reasons. */
  action?: Action;
  label?: string;
  autoFocus?: boolean;
}

/** Draws nothing where there is no journal to keep a reason. */
export function ReasonField(props: ReasonFieldProps): ReactElement | null {
  const { value, onChange, action = 'delete', label = 'Reason (optional)', autoFocus } = props;
  const words = WORDS[useAdmin().role];
  if (!useHasJournal()) return null;
  return (
    <Box sx={{ display: 'grid', gap: 1, pt: 0.75 }}>
      <TextField
        label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        autoFocus={autoFocus}
        autoComplete="off"
        helperText={`It is kept in the history. ${words.untold}`}
        slotProps={{ htmlInput: { maxLength: LONGEST_REASON, dir: 'auto' } }}
      />
      <Box role="group" aria-label="Quick choices" sx={{ ...wrappingRow, gap: 0.75 }}>
        {words[action].map((reason) => (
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
