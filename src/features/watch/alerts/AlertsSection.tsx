import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import type { AlertChoices, TestResult, WatchStatus } from '../../../dataProvider/journal/watch.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../Section.tsx';
import { WATCH_STATUS_KEY } from './useWatchStatus.ts';

const CHOICES = ['atOnce', 'ifUntaken', 'digest'] as const;

/** What this admin is mailed. The address is always their own. */
export function AlertsSection({ status }: { status: WatchStatus }): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const client = useQueryClient();
  const { state, email, mail, hasWebhook, tellsNobody, undelivered, choices } = status;
  const test = useMutation({
    mutationFn: async () => (await api.sendTestAlert()).data,
    onSettled: () => client.invalidateQueries({ queryKey: WATCH_STATUS_KEY }),
  });

  const isOff = state === 'off';
  const sendTest = (
    <Button size="small" variant="outlined" disabled={isOff} onClick={() => test.isPending || test.mutate()}>
      {translate('alerts.test.send')}
    </Button>
  );
  return (
    <Section title={translate('alerts.title')} actions={sendTest}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {translate('alerts.about', { email })} {hasWebhook && translate('alerts.webhook')}
      </Typography>
      {tellsNobody && (
        <Notice role="status">
          <strong>{translate('alerts.nobody')}</strong>{' '}
          {!isOff && mail !== 'none' && translate('alerts.nobodyChose')}
        </Notice>
      )}
      {!isOff && mail === 'none' && <Notice tone="yellow">{translate('alerts.noMail')}</Notice>}
      {undelivered > 0 && (
        <Notice tone="yellow">{translate('alerts.undelivered', { count: undelivered })}</Notice>
      )}
      <Box role="group" aria-label={translate('alerts.choices.title')} sx={{ display: 'grid', gap: 0.5 }}>
        {CHOICES.map((name) => (
          <Choice key={name} name={name} isOn={choices[name]} />
        ))}
      </Box>
      {test.isPending && <Notice tone="blue">{translate('alerts.test.sending')}</Notice>}
      {test.error && <Notice>{describeFailedWrite(test.error)}</Notice>}
      {test.data && <TestOutcome result={test.data} email={email} />}
    </Section>
  );
}

function Choice({ name, isOn }: { name: keyof AlertChoices; isOn: boolean }): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const client = useQueryClient();
  const toast = useToast();
  const hintId = useId();
  const [unsaved, setUnsaved] = useState<boolean>();
  const label = translate(`alerts.choices.${name}`);
  const { mutate } = useMutation({
    // One after another, so that the last press is the one that stands.
    scope: { id: 'alertChoices' },
    async mutationFn(isWanted: boolean) {
      const { data } = await api.chooseAlerts({ [name]: isWanted });
      await client.cancelQueries({ queryKey: WATCH_STATUS_KEY });
      client.setQueryData(WATCH_STATUS_KEY, data);
    },
    onError: (error) =>
      toast.error(translate('alerts.choices.failed', { label, why: describeFailedWrite(error) })),
  });

  function choose(isWanted: boolean): void {
    setUnsaved(isWanted);
    mutate(isWanted, { onSettled: () => setUnsaved(undefined) });
  }
  return (
    <div>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            size="small"
            checked={unsaved ?? isOn}
            onChange={(_event, isWanted) => choose(isWanted)}
            slotProps={{ input: { 'aria-describedby': hintId } }}
          />
        }
      />
      <Typography id={hintId} variant="body2" color="textSecondary" sx={{ mt: -0.75, pl: 3.375 }}>
        {translate(`alerts.choices.${name}Hint`)}
      </Typography>
    </div>
  );
}

function TestOutcome({ result, email }: { result: TestResult; email: string }): ReactElement {
  const translate = useTranslate();
  const { mail, webhook } = result;
  const hasFailed = mail === 'failed' || webhook === 'failed' || (mail === 'none' && webhook === 'none');
  return (
    <Notice tone={hasFailed ? 'red' : 'green'} sx={{ overflowWrap: 'anywhere' }}>
      {translate(`alerts.test.mail.${mail}`, { email })}{' '}
      {webhook !== 'none' && translate(webhook === 'failed' ? 'alerts.test.notPosted' : 'alerts.test.posted')}
    </Notice>
  );
}
