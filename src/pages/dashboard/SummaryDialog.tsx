import { Button, Typography } from '@mui/material';
import { useId, useState, type ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { Label, Select } from '../../ui/controls.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import type { ExportProps } from '../../views/slots/feature.ts';
import { ExportSlot } from '../../views/slots/ExportSlot.tsx';
import { readSummary, type SummaryLine } from './readSummary.ts';

const MONTHS_OFFERED = 24;

function monthBegun(monthsAgo: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth() - monthsAgo);
}

const nameOf = (month: Date): string => month.toLocaleDateString('en-US', { month: 'long', year: 'numeric' });

const fieldsFor = (month: Date): ExportProps<SummaryLine>['fields'] => [
  { label: 'Month', text: () => nameOf(month) },
  { label: 'Section', text: ({ section }) => section },
  { label: 'What', text: ({ what }) => what },
  { label: 'Count', text: ({ count }) => String(count ?? ''), sheetCell: ({ count }) => count },
  { label: 'Note', text: ({ note }) => note },
];

export function SummaryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const api = useApi();
  const hasJournal = useHasJournal();
  const id = useId();
  const [monthsAgo, setMonthsAgo] = useState(0);
  const from = monthBegun(monthsAgo);
  return (
    <Modal title="Monthly summary" closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary">
          Counts of the month’s sign-ups, posts{hasJournal ? ', reports and decisions' : ' and reports'}, with
          nobody named. Sign-ups and posts that have been deleted since are not counted.
        </Typography>
        <div>
          <Label htmlFor={id}>Month</Label>
          <Select
            id={id}
            autoFocus
            value={monthsAgo}
            onChange={({ target }) => setMonthsAgo(Number(target.value))}
            sx={{ width: '100%' }}
          >
            {Array.from({ length: MONTHS_OFFERED }, (_, ago) => (
              <option key={ago} value={ago}>
                {nameOf(monthBegun(ago))}
              </option>
            ))}
          </Select>
        </div>
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>Close</Button>
        <ExportSlot
          variant="contained"
          title={`Summary ${nameOf(from)}`}
          fields={fieldsFor(from)}
          rows={(controls) => readSummary(api, { from, hasJournal }, controls)}
        />
      </ModalActions>
    </Modal>
  );
}
