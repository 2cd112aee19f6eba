import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Box, Button, Checkbox, FormControlLabel, LinearProgress, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Input, Label } from '../../ui/controls.tsx';
import { formatDay } from '../../ui/dates.ts';
import { LoadError, Notice, NoticeButton } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { shorten } from '../../ui/words.ts';
import { ExportSlot } from '../../views/slots/ExportSlot.tsx';
import { countTrends } from './countTrends.ts';
import { readLists } from './readLists.ts';
import { TrendCard } from './TrendCard.tsx';
import { trendSheet } from './trendSheet.ts';
import { faultOf, instantsOf, MAX_YEARS, timeZone, usualRange, weeksOf, type Range } from './weeks.ts';

/** Reading every list is dear, so it is done on a visit, and never by a tab that only comes back into view. */
const ON_A_VISIT = { staleTime: 60_000, refetchOnWindowFocus: false, refetchOnReconnect: false };
const TYPING_MS = 400;

export function TrendsPage(): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const hasJournal = useHasJournal();
  const { university, campus } = useAdmin();
  const [search, setSearch] = useSearchParams();
  const [usual] = useState(usualRange);
  const [from, to] = [search.get('from') ?? usual.from, search.get('to') ?? usual.to];
  const range = useMemo(() => ({ from, to }), [from, to]);
  const fault = faultOf(range);
  const [showsFigures, setShowsFigures] = useState(false);
  const [reading, setReading] = useState('');

  const lists = useQuery({
    ...ON_A_VISIT,
    queryKey: ['trends', 'lists'],
    queryFn: ({ signal }) => readLists(api, signal, ({ label }) => setReading(label)),
  });
  const journal = useQuery({
    ...ON_A_VISIT,
    // As old as the lists, so that it has no approval of a sign-up that they lack.
    queryKey: ['trends', 'journal', range, lists.dataUpdatedAt],
    queryFn: async ({ signal }) => (await api.getTrends({ ...instantsOf(range), signal })).data,
    enabled: hasJournal && !fault && lists.isSuccess,
  });
  const isCounting = lists.isFetching || journal.isLoading;
  const trends = useMemo(
    () => (lists.data && !fault && !isCounting ? countTrends(range, lists.data, journal.data) : undefined),
    [range, fault, isCounting, lists.data, journal.data],
  );
  const notes = journal.data ? [] : [translate(hasJournal ? 'trends.journalUnread' : 'trends.noJournal')];
  const place = [university.universityName, campus || university.campus].filter(Boolean).join(' · ');

  const actions = trends && (
    <>
      <Button variant="outlined" size="small" startIcon={<PrintIcon />} onClick={() => print()}>
        {translate('trends.print')}
      </Button>
      <ExportSlot isPageAction {...trendSheet(range, trends, notes)} />
    </>
  );
  return (
    <Page title={translate('trends.title')} subtitle={shorten(place, 160)} actions={actions}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, mb: 1.5 }}>
        <Box sx={{ ...wrappingRow, alignItems: 'end', columnGap: 1.5, displayPrint: 'none' }}>
          {(['from', 'to'] as const).map((end) => (
            <DayInput
              key={end}
              end={end}
              value={range[end]}
              onChange={(day) => setSearch({ ...range, [end]: day }, { replace: true })}
            />
          ))}
          <FormControlLabel
            label={translate('trends.showFigures')}
            control={<Checkbox checked={showsFigures} onChange={(_, isOn) => setShowsFigures(isOn)} />}
            sx={{ m: 0 }}
          />
        </Box>
        {fault ? (
          <Notice>{translate(`trends.fault.${fault}`, { years: MAX_YEARS })}</Notice>
        ) : (
          <Typography color="textSecondary">
            {translate('trends.range', { from: formatDay(from), to: formatDay(to) })}{' '}
            {translate('trends.zone', { zone: timeZone() })} {trends && notes}
          </Typography>
        )}
        {isCounting && !fault && (
          <div role="status">
            <LinearProgress aria-label={translate('trends.counting')} sx={{ mb: 1 }} />
            {lists.isFetching && reading
              ? translate('trends.reading', { list: translate.declared(reading) })
              : translate('trends.counting')}
          </div>
        )}
        {[lists, journal].map(
          ({ error, refetch }, index) =>
            error && (
              <LoadError key={index} what={translate('trends.what')} error={error} onRetry={refetch} />
            ),
        )}
        {trends && lists.data?.some(({ rows }) => !rows) && (
          <Notice
            actions={
              <NoticeButton onClick={() => void lists.refetch()}>{translate('common.retry')}</NoticeButton>
            }
          >
            {translate('trends.someUnread')}
          </Notice>
        )}
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 2,
          '& > *': { flex: '1 1 max(380px, 40%)' },
          '@media print': { display: 'block', '& > *': { mb: 2 } },
        }}
      >
        {trends?.map((trend) => (
          <TrendCard key={trend.title} trend={trend} weeks={weeksOf(range)} showsFigures={showsFigures} />
        ))}
      </Box>
    </Page>
  );
}

function DayInput(props: { end: keyof Range; value: string; onChange: (day: string) => void }): ReactElement {
  const translate = useTranslate();
  const id = useId();
  const [day, setDay] = useDebouncedText(props.value, props.onChange, TYPING_MS);
  return (
    <div>
      <Label htmlFor={id}>{translate(`trends.${props.end}`)}</Label>
      <Input id={id} type="date" value={day} onChange={({ target }) => setDay(target.value)} />
    </div>
  );
}
