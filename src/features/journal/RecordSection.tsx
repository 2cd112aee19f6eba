import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import { isServerId } from '../../dataProvider/records.ts';
import type { SlotProps } from '../../views/slots/feature.ts';
import { recordSubject } from './timeline/subject.ts';
import { Timeline } from './timeline/Timeline.tsx';

export function RecordSection({ declaration, record }: SlotProps['recordSections']): ReactNode {
  const isReport = declaration.name === REPORTS;
  if (!isReport && !isServerId(record.id)) return null;
  return (
    <div>
      <Typography variant="h3" sx={{ mb: 1.25 }}>
        {isReport ? 'Notes' : 'History'}
      </Typography>
      <Timeline subject={recordSubject(declaration, record)} />
    </div>
  );
}
