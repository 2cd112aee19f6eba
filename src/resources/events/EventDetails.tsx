import { Box, Typography } from '@mui/material';
import { use, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../../i18n/index.ts';
import { TextLink } from '../../ui/controls.tsx';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { Sentence } from '../../ui/Sentence.tsx';
import { CLOSES_BACK, recordPath } from '../../views/record/addresses.ts';
import { RecordBody } from '../../views/record/RecordDetails.tsx';
import { UnsettledContext } from '../../views/record/UnsettledContext.ts';
import { statusWord } from '../../views/writes/words.ts';
import type { Declaration } from '../declaration.ts';
import { hoursText, shortDay } from './fields.tsx';
import { overlapsOf, type CampusEvent } from './overlaps.ts';
import { useCalendar } from './useCalendar.ts';

const MOST_NAMED = 5;

interface EventProps {
  declaration: Declaration;
  record: CampusEvent;
}

export function EventDetails({ declaration, record }: EventProps): ReactElement {
  return (
    <>
      {record.date && <Overlaps declaration={declaration} record={record} />}
      <RecordBody declaration={declaration} record={record} />
    </>
  );
}

function Overlaps({ declaration, record }: EventProps): ReactElement {
  const translate = useTranslate();
  const { data, error, refetch } = useCalendar(record.id);
  const decisionOn = use(UnsettledContext);
  if (error) return <LoadError what={translate('events.others')} error={error} onRetry={refetch} />;

  const asDecided = (data ?? []).map((event) => ({
    ...event,
    status: decisionOn(declaration.name, event.id) ?? event.status,
  }));
  const overlaps = overlapsOf(record, asDecided);
  if (overlaps.length === 0) {
    return (
      <Typography variant="body2" color="textSecondary">
        {translate(data ? 'events.noOverlap' : 'events.checking')}
      </Typography>
    );
  }
  return (
    <Notice tone="yellow">
      {overlaps.slice(0, MOST_NAMED).map(({ event, isSure }) => {
        const title = (
          <TextLink
            component={Link}
            to={recordPath(declaration, event.id)}
            state={CLOSES_BACK}
            color="inherit"
            dir="auto"
            sx={{ fontWeight: 'bold' }}
          >
            {declaration.nameOf(event)}
          </TextLink>
        );
        const when = [event.date && shortDay(event.date), hoursText(event)].filter(Boolean).join(', ');
        return (
          <Box key={event.id} sx={{ overflowWrap: 'anywhere' }}>
            <Sentence
              message={isSure ? 'events.overlaps' : 'events.mayOverlap'}
              with={{ title, when: <bdi>{when}</bdi>, status: statusWord(event.status) }}
            />
          </Box>
        );
      })}
      {overlaps.length > MOST_NAMED && translate('events.more', { count: overlaps.length - MOST_NAMED })}
    </Notice>
  );
}
