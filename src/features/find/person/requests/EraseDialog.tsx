import { Box, Button, Link as MuiLink, TextField, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { Link } from 'react-router';
import { endpointOf } from '../../../../dataProvider/endpoints.ts';
import {
  EVIDENCE_DAYS,
  isTypedAs,
  type ErasurePlan,
  type ErasureRequest,
  type Obstacles,
} from '../../../../dataProvider/journal/people.ts';
import { useApi } from '../../../../hooks/useApi.ts';
import { messageOf } from '../../../../i18n/errors.ts';
import { translate, useTranslate } from '../../../../i18n/index.ts';
import { JobProgress } from '../../../../jobs/JobProgress.tsx';
import type { JobRun } from '../../../../jobs/JobRun.ts';
import { useJobStatus } from '../../../../jobs/JobsContext.ts';
import { hasTrouble, progressWords, summary } from '../../../../jobs/statusWords.ts';
import { casePath, pathIn } from '../../../../paths.ts';
import { listLabel } from '../../../../timeline/entryWords.ts';
import { Modal, ModalActions, ModalBody } from '../../../../ui/Modal.tsx';
import { Notice, NoticeButton } from '../../../../ui/Notice.tsx';
import { wrappingRow } from '../../../../ui/styles.ts';
import { shorten } from '../../../../ui/words.ts';
import { describeRemainder, ReceiptDialog, Sections, type Section } from './Receipt.tsx';
import { useErasing } from './useErasing.ts';

interface EraseDialogProps {
  name: string;
  request: ErasureRequest;
  onClose: () => void;
  /** Called when the receipt is closed. */
  onErased: () => void;
  /** What the page knows to be unread. */
  children?: ReactNode;
}

function describePlan(plan: ErasurePlan): Section[] {
  const records = plan.deletes.map(({ resource, id, name }) =>
    translate('personData.erase.record', { list: listLabel(resource), name: shorten(name) || id }),
  );
  const hasThreads = plan.deletes.some(({ resource }) => 'replies' in endpointOf(resource).fields);
  const goes = {
    title: translate('personData.erase.goes'),
    lines: [
      ...records,
      ...(hasThreads ? [translate('resources.replies.goToo')] : []),
      translate('personData.erase.traces'),
    ],
  };
  return [goes, ...describeRemainder(plan)];
}

export function EraseDialog({ onClose, onErased, children, ...props }: EraseDialogProps): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  // Fixed now, as the page behind loses them while they are erased.
  const [{ name, request }] = useState(props);
  const [typed, setTyped] = useState('');
  const { erasing, run } = useErasing(request);
  // Not a query: it reads every list, so only opening the dialog or the admin may ask for it.
  const planning = useMutation({
    mutationFn: async (asked: ErasureRequest) => (await api.planErasure(asked)).data,
  });
  const { mutate: askForPlan, data: plan } = planning;
  useEffect(() => askForPlan(request), [askForPlan, request]);

  const receipt = erasing.data?.receipt;
  if (receipt) return <ReceiptDialog name={name} receipt={receipt} onClose={onErased} />;

  const isRefused = plan !== undefined && plan.obstacles.flags + plan.obstacles.cases.length > 0;
  const isReady = plan !== undefined && isTypedAs(typed, plan.name) && !erasing.isPending;
  const retry = <NoticeButton onClick={() => askForPlan(request)}>{translate('common.retry')}</NoticeButton>;

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    if (isReady) erasing.mutate(typed);
  }

  return (
    <Modal
      title={translate('personData.erase.title', { name })}
      width="sm"
      onClose={() => erasing.isPending || onClose()}
    >
      <form onSubmit={confirm}>
        <ModalBody>
          {planning.isPending && (
            <Typography role="status">{translate('personData.erase.planning')}</Typography>
          )}
          {planning.error && <Notice actions={retry}>{messageOf(planning.error)}</Notice>}
          {isRefused && <Refusal {...plan.obstacles} />}
          {plan && !isRefused && (
            <>
              <Typography>{translate('personData.erase.permanent')}</Typography>
              {erasing.isIdle && <Sections sections={describePlan(plan)} />}
              {erasing.isIdle && children}
              <TextField
                label={translate('personData.erase.type', { name: plan.name })}
                autoComplete="off"
                value={typed}
                disabled={erasing.isPending}
                onChange={(event) => setTyped(event.target.value)}
                slotProps={{ htmlInput: { dir: 'auto' } }}
              />
            </>
          )}
          {run && !erasing.error && <Deleting run={run} />}
          {erasing.isPending && !run && (
            <Typography role="status">{translate('personData.erase.planning')}</Typography>
          )}
          {erasing.error && <Notice>{messageOf(erasing.error)}</Notice>}
        </ModalBody>
        <ModalActions>
          <Button
            autoFocus
            disabled={erasing.isPending && !run}
            onClick={() => (erasing.isPending ? run?.stop() : onClose())}
          >
            {translate(
              erasing.isPending
                ? 'jobs.stop'
                : erasing.isIdle && !isRefused
                  ? 'common.cancel'
                  : 'common.close',
            )}
          </Button>
          {!isRefused && (
            <Button type="submit" variant="contained" color="error" disabled={!isReady}>
              {translate(run && !erasing.isPending ? 'personData.erase.finish' : 'personData.erase.confirm')}
            </Button>
          )}
        </ModalActions>
      </form>
    </Modal>
  );
}

function Refusal({ flags, cases, isClockInDoubt }: Obstacles): ReactElement {
  const translate = useTranslate();
  const links = [
    ...cases.map(({ id, reference }) => [casePath(id), translate('personData.refused.case', { reference })]),
    ...(flags > 0
      ? [[pathIn('collegeAdmin', 'flagged'), translate('personData.refused.flags', { count: flags })]]
      : []),
  ];
  return (
    <>
      <Notice tone="yellow" role="alert">
        {translate('personData.refused.why', { days: EVIDENCE_DAYS })}
      </Notice>
      <Box sx={{ ...wrappingRow, columnGap: 2, fontSize: 'body1.fontSize' }}>
        {links.map(([path = '', label]) => (
          <MuiLink key={path} component={Link} to={path} sx={{ py: 0.5 }}>
            {label}
          </MuiLink>
        ))}
      </Box>
      {isClockInDoubt && cases.length > 0 && <Typography>{translate('personData.refused.clock')}</Typography>}
    </>
  );
}

function Deleting({ run }: { run: JobRun }): ReactElement {
  const translate = useTranslate();
  const status = useJobStatus(run);
  const hasEnded = status.phase === 'ended';
  if (!hasEnded || !hasTrouble(status)) {
    return (
      <div>
        <JobProgress status={status} />
        <Typography role="status" sx={{ mt: 1 }}>
          {hasEnded ? translate('personData.erase.removing') : progressWords(status)}
        </Typography>
      </div>
    );
  }
  const lines = status.failures.map(({ name, message }) =>
    translate('journal.labelled', { label: name, value: shorten(message, 400) }),
  );
  return (
    <>
      <Notice tone="yellow" role="alert">
        <Typography sx={{ fontWeight: 'bold' }}>{summary(status)}</Typography>
        <div>{status.stopReason}</div>
        {translate('personData.erase.cutShort')}
      </Notice>
      <Sections sections={lines.length > 0 ? [{ title: translate('jobs.failures'), lines }] : []} />
    </>
  );
}
