import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { WatchStatus } from '../../../dataProvider/journal/watch.ts';
import { grouped, listed, useTranslate } from '../../../i18n/index.ts';
import { listLabel } from '../../../timeline/entryWords.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { formatDay, formatInstant } from '../../../ui/dates.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { PlainTable } from '../../../ui/PlainTable.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { Section } from '../Section.tsx';

const TONES = { on: 'green', blind: 'red', off: 'red' } as const;

export function StatusSection({ status }: { status: WatchStatus }): ReactElement {
  const translate = useTranslate();
  const { state } = status;
  return (
    <Section
      title={translate('alerts.status.title')}
      actions={<Badge tone={TONES[state]}>{translate(`alerts.status.${state}`)}</Badge>}
    >
      {state === 'off' ? <HowToGetOne /> : <Reading status={status} />}
      {(state !== 'off' || status.sent.length > 0) && <Sent sent={status.sent} />}
    </Section>
  );
}

function HowToGetOne(): ReactElement {
  const translate = useTranslate();
  return (
    <>
      <Typography>{translate('alerts.setUp.why')}</Typography>
      <Box component="ol" sx={{ display: 'grid', gap: 0.5, m: 0, pl: 3, fontSize: 'body1.fontSize' }}>
        <li>{translate('alerts.setUp.register')}</li>
        <li>{translate('alerts.setUp.approve')}</li>
        <li>
          <Sentence
            message="alerts.setUp.start"
            with={{ option: <code>--watch</code>, manual: <code>docs/watch.md</code> }}
          />
        </li>
      </Box>
    </>
  );
}

function Reading({ status }: { status: WatchStatus }): ReactElement {
  const translate = useTranslate();
  const { blindness, lastReadAt, everySeconds, readsOnlyReports, unreadLists, isReadingAll } = status;
  return (
    <>
      <Typography>
        {lastReadAt
          ? translate('alerts.status.lastRead', { when: formatInstant(lastReadAt) })
          : translate('alerts.status.neverRead')}{' '}
        {!blindness && translate('alerts.status.every', { count: everySeconds })}{' '}
        {!blindness && isReadingAll && translate('alerts.status.readingAll')}
      </Typography>
      {blindness && <Notice role="status">{translate(`alerts.blind.${blindness}`)}</Notice>}
      {readsOnlyReports && <Notice tone="yellow">{translate('alerts.status.onlyReports')}</Notice>}
      {unreadLists.length > 0 && (
        <Notice tone="yellow">
          {translate('alerts.status.unread', { lists: listed(unreadLists.map(listLabel)) })}
        </Notice>
      )}
    </>
  );
}

function Sent({ sent }: Pick<WatchStatus, 'sent'>): ReactElement {
  const translate = useTranslate();
  if (sent.length === 0)
    return <Typography color="textSecondary">{translate('alerts.sent.none')}</Typography>;
  return (
    <>
      <Typography variant="h3">{translate('alerts.sent.title')}</Typography>
      <PlainTable
        label={translate('alerts.sent.title')}
        header={(['day', 'about', 'mails', 'posts'] as const).map((key) => translate(`alerts.sent.${key}`))}
        rows={sent.map(({ day, kind, mails, posts }) => [
          formatDay(day),
          translate(`alerts.kinds.${kind}`),
          grouped(mails),
          grouped(posts),
        ])}
      />
    </>
  );
}
