import { Box, Chip, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import type { Role } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useIsJournalKept } from '../../hooks/useIsJournalKept.ts';
import type { Catalogue } from '../../i18n/en.ts';
import { useTranslate } from '../../i18n/index.ts';
import { wrappingRow } from '../../ui/styles.ts';

const LONGEST_REASON = 500;

type Action = 'rejected' | 'delete';

const READY_REASONS: Record<Role, Record<Action, (keyof Catalogue['writes']['ready'])[]>> = {
  collegeAdmin: {
    rejected: ['roster', 'unverified', 'rules', 'duplicate', 'spam'],
    delete: ['spam', 'harassment', 'content', 'duplicate'],
  },
  superAdmin: { rejected: ['unverified', 'left', 'duplicate'], delete: ['mistake', 'unused', 'duplicate'] },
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
  const translate = useTranslate();
  const {
    value,
    onChange,
    action = 'delete',
    label = translate('writes.reason.optional'),
    autoFocus,
  } = props;
  const { role } = useAdmin();
  const ready = READY_REASONS[role][action].map((name) => translate(`writes.ready.${name}`));
  if (!useIsJournalKept()) return null;
  return (
    <Box sx={{ display: 'grid', gap: 1, pt: 0.75 }}>
      <TextField
        label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        autoFocus={autoFocus}
        autoComplete="off"
        helperText={translate(`writes.reason.kept.${role}`)}
        slotProps={{ htmlInput: { maxLength: LONGEST_REASON, dir: 'auto' } }}
      />
      <Box role="group" aria-label={translate('writes.reason.choices')} sx={{ ...wrappingRow, gap: 0.75 }}>
        {ready.map((reason) => (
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
