import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import { isServerId } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { SlotProps } from '../../views/slots/feature.ts';
import { personSubject, recordSubject } from '../../timeline/subject.ts';
import { Timeline } from '../../timeline/Timeline.tsx';

export function RecordSection({ declaration, record }: SlotProps['recordSections']): ReactNode {
  const translate = useTranslate();
  // A report's notes are in its case.
  if (declaration.name === REPORTS || !isServerId(record.id)) return null;
  return (
    <div>
      <Typography variant="h3" sx={{ mb: 1.25 }}>
        {translate('journal.history')}
      </Typography>
      <Timeline subject={recordSubject(declaration, record)} />
    </div>
  );
}

export function PersonSection({ person }: SlotProps['personSections']): ReactNode {
  const translate = useTranslate();
  return (
    <div>
      <Typography variant="h2" sx={{ mb: 1.5 }}>
        {translate('journal.history')}
      </Typography>
      <Timeline subject={personSubject(person)} />
    </div>
  );
}
