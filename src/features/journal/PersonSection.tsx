import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { SlotProps } from '../../views/slots/feature.ts';
import { personSubject } from './timeline/subject.ts';
import { Timeline } from './timeline/Timeline.tsx';

export function PersonSection({ person }: SlotProps['personSections']): ReactNode {
  const subject = personSubject(person);
  return (
    <div>
      <Typography variant="h2" sx={{ mb: 1.5 }}>
        History
      </Typography>
      <Timeline key={subject.ids[0]} subject={subject} />
    </div>
  );
}
