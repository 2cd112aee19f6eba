import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useKeptRosters } from '../../../hooks/useKeptRosters.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { pathIn } from '../../../paths.ts';
import { listLabel } from '../../../timeline/entryWords.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { Section } from '../Section.tsx';
import { RosterControls } from './RosterControls.tsx';

export function RosterSection(): ReactElement {
  const translate = useTranslate();
  const { data: rosters, error, refetch } = useKeptRosters();
  const linkTo = (list: string): ReactElement => (
    <TextLink component={Link} to={pathIn('collegeAdmin', list)}>
      {listLabel(list)}
    </TextLink>
  );
  return (
    <Section title={translate('roster.title')}>
      {error && <LoadError what={translate('roster.what')} error={error} onRetry={refetch} />}
      {rosters?.map((roster) => (
        <Box
          key={roster.id}
          role="group"
          aria-label={listLabel(roster.id)}
          sx={{ display: 'grid', gap: 1, pb: 1.5, borderBottom: 1, borderColor: 'divider' }}
        >
          <Typography variant="h3">{listLabel(roster.id)}</Typography>
          <RosterControls roster={roster} />
        </Box>
      ))}
      <Typography color="textSecondary">
        <Sentence message="roster.how" with={{ students: linkTo('students'), alumni: linkTo('alumni') }} />
      </Typography>
    </Section>
  );
}
