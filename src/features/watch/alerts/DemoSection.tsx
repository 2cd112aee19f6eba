import { Box, Button, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ARRIVALS, type Arrival } from '../../../dataProvider/journal/demoArrivals.ts';
import type { WatchStatus } from '../../../dataProvider/journal/watch.ts';
import { useKeptRosters } from '../../../hooks/useKeptRosters.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { useTranslate, type MessageKey } from '../../../i18n/index.ts';
import { pathIn, reviewPath } from '../../../paths.ts';
import { historyPath } from '../../../timeline/historyPaths.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { formatDay } from '../../../ui/dates.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { FLAGGED_PATH } from '../paths.ts';
import { Section } from '../Section.tsx';

const QUEUE = `${reviewPath('collegeAdmin')}?kind=students&order=newest`;

/** Where each arrival can be seen. */
const PLACES: Record<Arrival, [label: MessageKey, path: string][]> = {
  report: [['alerts.demo.see.reports', pathIn('collegeAdmin', 'anonymous-reports')]],
  scammer: [
    ['alerts.demo.see.flag', FLAGGED_PATH],
    ['alerts.demo.see.post', `${pathIn('collegeAdmin', 'marketplace')}?search=Tablet+with+pen`],
    ['alerts.demo.see.queue', QUEUE],
  ],
  roster: [['alerts.demo.see.queue', QUEUE]],
  signUp: [
    ['alerts.demo.see.queue', QUEUE],
    ['alerts.demo.see.history', historyPath('collegeAdmin')],
  ],
};

/** Only the demo draws this, and only its server answers it. */
export function DemoSection({ status }: { status: WatchStatus }): ReactElement {
  const translate = useTranslate();
  const provider = useDataProvider();
  const client = useQueryClient();
  const hasRoster = useKeptRosters().data?.some(({ id, hasEnded }) => id === 'students' && !hasEnded);
  const arrival = useMutation({
    mutationFn: (id: Arrival) => provider.create('demo-arrivals', { data: { id } }),
    onSuccess: () => client.invalidateQueries(),
  });

  return (
    <Section title={translate('alerts.demo.title')}>
      <Typography>{translate('alerts.demo.about')}</Typography>
      <Box sx={wrappingRow}>
        {ARRIVALS.map((id) => (
          <Button
            key={id}
            size="small"
            variant="outlined"
            disabled={id === 'roster' && hasRoster}
            onClick={() => arrival.isPending || arrival.mutate(id)}
          >
            {translate(`alerts.demo.make.${id}`)}
          </Button>
        ))}
      </Box>
      {arrival.isPending && <Notice tone="blue">{translate('alerts.demo.waiting')}</Notice>}
      {arrival.error && <Notice>{describeFailedWrite(arrival.error)}</Notice>}
      {arrival.isSuccess && (
        <Notice
          tone="blue"
          actions={PLACES[arrival.variables].map(([label, path]) => (
            <Button key={label} component={Link} to={path} size="small" variant="outlined" color="inherit">
              {translate(label)}
            </Button>
          ))}
        >
          {translate(`alerts.demo.came.${arrival.variables}`)}
        </Notice>
      )}
      {status.mail === 'kept' && <KeptMail kept={status.kept} />}
    </Section>
  );
}

function KeptMail({ kept }: Pick<WatchStatus, 'kept'>): ReactElement {
  const translate = useTranslate();
  const title = translate('alerts.demo.mail');
  return (
    <>
      <Typography variant="h3">{title}</Typography>
      {kept.length === 0 && <Typography color="textSecondary">{translate('alerts.demo.noMail')}</Typography>}
      {kept.length > 0 && (
        <Box
          component="ul"
          aria-label={title}
          sx={{ display: 'grid', gap: 1, m: 0, p: 0, listStyle: 'none' }}
        >
          {kept.map((mail) => (
            <Mail key={mail.day + mail.text} {...mail} />
          ))}
        </Box>
      )}
    </>
  );
}

/** A mail's first line repeats its subject, and its last is the link. */
function Mail({ day, to, subject, text, times }: WatchStatus['kept'][number]): ReactElement {
  const translate = useTranslate();
  const lines = text.split('\n').slice(1);
  const link = lines.pop() ?? '';
  return (
    <Box
      component="li"
      sx={{ p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1, overflowWrap: 'anywhere' }}
    >
      <Typography variant="body2" color="textSecondary">
        {translate('alerts.demo.envelope', { to, day: formatDay(day), count: times })}
      </Typography>
      <Typography lang="en" sx={{ whiteSpace: 'pre-line' }}>
        <strong>{subject}</strong>
        {['', ...lines, ''].join('\n')}
        <TextLink component={Link} to={new URL(link).pathname}>
          {link}
        </TextLink>
      </Typography>
    </Box>
  );
}
