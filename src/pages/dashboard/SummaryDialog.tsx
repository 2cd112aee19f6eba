import { Button, Typography } from '@mui/material';
import { useId, useState, type ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { type Translate, useTranslate, wordsLocale } from '../../i18n/index.ts';
import { Label } from '../../ui/controls.tsx';
import { Select } from '../../ui/Select.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import type { ExportProps } from '../../views/slots/feature.ts';
import { ExportSlot } from '../../views/slots/ExportSlot.tsx';
import { readSummary, type SummaryLine } from './readSummary.ts';

const MONTHS_OFFERED = 24;

function monthBegun(monthsAgo: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth() - monthsAgo);
}

const nameOf = (month: Date): string =>
  month.toLocaleDateString(wordsLocale(), { month: 'long', year: 'numeric' });

/** The summary is for people to read, and is never imported, so all of it is in the admin's language. */
const fieldsFor = (month: string, translate: Translate): ExportProps<SummaryLine>['fields'] => [
  { label: translate('pages.summary.month'), text: () => month },
  { label: translate('pages.summary.section'), text: ({ section }) => section },
  { label: translate('pages.summary.what'), text: ({ what }) => what },
  {
    label: translate('pages.charts.count'),
    text: ({ count }) => String(count ?? ''),
    sheetCell: ({ count }) => count,
  },
  { label: translate('pages.summary.note'), text: ({ note }) => note },
];

export function SummaryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const hasJournal = useHasJournal();
  const id = useId();
  const [monthsAgo, setMonthsAgo] = useState(0);
  const from = monthBegun(monthsAgo);
  const month = nameOf(from);
  return (
    <Modal title={translate('pages.summary.title')} closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary">
          {translate(hasJournal ? 'pages.summary.aboutWithJournal' : 'pages.summary.about')}{' '}
          {translate('pages.summary.notDeleted')}
        </Typography>
        <div>
          <Label htmlFor={id}>{translate('pages.summary.month')}</Label>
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
        <Button onClick={onClose}>{translate('common.close')}</Button>
        <ExportSlot
          variant="contained"
          title={translate('pages.summary.file', { month })}
          fields={fieldsFor(month, translate)}
          rows={(controls) => readSummary(api, { from, hasJournal }, controls)}
        />
      </ModalActions>
    </Modal>
  );
}
