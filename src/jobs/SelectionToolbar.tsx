import { Box, Button } from '@mui/material';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { deferred } from '../ui/deferred.tsx';
import { wrappingRow } from '../ui/styles.ts';
import type { RowAction, Target } from '../views/writes/write.ts';
import type { JobConfirmationProps } from './JobConfirmation.tsx';

const JobConfirmation = deferred(async () => (await import('./JobConfirmation.tsx')).JobConfirmation);

export type ConfirmationProps = Required<
  Pick<JobConfirmationProps, 'targets' | 'action' | 'onClose' | 'onStart'>
>;

interface SelectionToolbarProps {
  targets: Target[];
  onUnselect: () => void;
  /** To add to the confirmation, give a component that draws a `JobConfirmation`. */
  Confirmation?: ComponentType<ConfirmationProps> | typeof JobConfirmation;
}

/** What can be done with the selected rows, which may be of several lists. */
export function SelectionToolbar({
  targets,
  onUnselect,
  Confirmation = JobConfirmation,
}: SelectionToolbarProps): ReactElement {
  const translate = useTranslate();
  const [action, setAction] = useState<RowAction>();
  const selected = translate('jobs.selected', { count: targets.length });
  return (
    <>
      <Box
        role="toolbar"
        aria-label={selected}
        sx={{ ...wrappingRow, gap: 0.75, fontSize: 'body1.fontSize' }}
      >
        <Box component="strong" aria-live="polite" sx={{ px: 0.5 }}>
          {selected}
        </Box>
        {targets.some(({ declaration }) => declaration.can.approve) && (
          <>
            <Button size="small" variant="contained" color="success" onClick={() => setAction('approved')}>
              {translate('common.approve')}
            </Button>
            <Button size="small" variant="outlined" color="error" onClick={() => setAction('rejected')}>
              {translate('common.reject')}
            </Button>
          </>
        )}
        {targets.some(({ declaration }) => declaration.can.delete) && (
          <Button size="small" variant="outlined" color="error" onClick={() => setAction('delete')}>
            {translate('common.delete')}
          </Button>
        )}
        <Button size="small" onClick={onUnselect}>
          {translate('jobs.unselect')}
        </Button>
      </Box>
      {action && (
        <Confirmation
          targets={targets}
          action={action}
          onClose={() => setAction(undefined)}
          onStart={onUnselect}
        />
      )}
    </>
  );
}
