import { Box, Button, Checkbox, FormControlLabel, TextField, Typography } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { startTransition, useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { text } from '../dataProvider/values.ts';
import { useApi } from '../hooks/useApi.ts';
import { grouped, messageKey, useTranslate } from '../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../ui/Modal.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PlainTable } from '../ui/PlainTable.tsx';
import { shorten } from '../ui/words.ts';
import { isSanction, occasionOf } from '../views/writes/reasons/occasions.ts';
import { ReasonField } from '../views/writes/reasons/ReasonField.tsx';
import { rejectWarning } from '../views/writes/rejectWarning.ts';
import { declaredText, statusWord, VERBS } from '../views/writes/words.ts';
import type { RowAction, RowWrite, Target } from '../views/writes/write.ts';
import { byKind } from './job.ts';
import { countOf, titleOf } from './jobTitle.ts';
import { useJobStarter } from './useJobStarter.ts';

const MOST_DELETED_UNTYPED = 10;

export interface JobConfirmationProps {
  /** The selection. Rows that are already decided are left alone, unless the admin ticks a box. */
  targets?: Target[];
  action?: RowAction;
  /** Further writes, made as they are and after the selection's. They may change while the dialog is open. */
  also?: RowWrite[];
  /** Heads the dialog. The job is named for its writes. */
  title?: string;
  /** Starts with that box ticked. */
  includesDecided?: boolean;

  onClose: () => void;
  onStart?: () => void;
  /** Drawn first, as they decide what the rest says. */
  choices?: ReactNode;
  children?: ReactNode;
}

const isDecided = ({ declaration, row }: Target): boolean =>
  declaration.can.approve && row.status !== 'pending';

function countByStatus(targets: Target[]): string {
  const counts = new Map([['pending', 0]]);
  for (const { row } of targets) counts.set(text(row.status), (counts.get(text(row.status)) ?? 0) + 1);
  return [...counts].map(([status, count]) => `${grouped(count)} ${statusWord(status)}`).join(', ');
}

function useRejectWarning(writes: RowWrite[]): UseQueryResult<string> {
  const api = useApi();
  const risky = writes.filter(({ action, declaration }) => action === 'rejected' && declaration.rejectImpact);
  return useQuery({
    queryKey: ['rejectWarning', risky.map(({ row }) => row.id)],
    queryFn: () => rejectWarning(api, risky),
    enabled: risky.length > 0,
    gcTime: 0,
  });
}

export function JobConfirmation(props: JobConfirmationProps): ReactElement {
  const {
    also = [],
    action = also[0]?.action ?? 'delete',
    title,
    onClose,
    onStart,
    choices,
    children,
  } = props;
  const translate = useTranslate();
  const start = useJobStarter();
  // Fixed now, so that what is confirmed is what runs.
  const [selected] = useState(props.targets ?? []);
  const [includesDecided, setIncludesDecided] = useState(props.includesDecided ?? false);
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useState('');

  const withStatus = selected.filter(({ declaration }) => declaration.can.approve);
  const changeable =
    action === 'delete'
      ? selected.filter(({ declaration }) => declaration.can.delete)
      : withStatus.filter(({ row }) => row.status !== action);
  const decidedCount = changeable.filter(isDecided).length;
  const chosen = includesDecided ? changeable : changeable.filter((target) => !isDecided(target));
  const leftAlone = selected.length - chosen.length;
  const writes = [...chosen.map(({ declaration, row }): RowWrite => ({ declaration, row, action })), ...also];
  const deleted = writes.filter((write) => write.action === 'delete');
  const harm = useRejectWarning(writes);
  const needsTyping = deleted.length > MOST_DELETED_UNTYPED;
  const isReady =
    writes.length > 0 && !harm.isLoading && (!needsTyping || typed.trim() === String(deleted.length));
  const isApproval = action === 'approved';
  const occasions = byKind(writes).flatMap(([{ declaration, action }]) =>
    isSanction(action) ? occasionOf(declaration.name, action) : [],
  );
  const nothing = translate(`jobs.${action}.${decidedCount > 0 ? 'nothingYet' : 'nothing'}`);

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    if (!isReady) return;
    // Changing dialogs and unselecting thousands of rows would otherwise be one long task.
    startTransition(() => {
      onClose();
      onStart?.();
      start(writes, { reason });
    });
  }

  return (
    <Modal
      title={title ?? (writes.length > 0 ? translate('jobs.question', { title: titleOf(writes) }) : nothing)}
      width={action === 'delete' || choices || children ? 'sm' : 'xs'}
      onClose={onClose}
    >
      <form onSubmit={confirm}>
        <ModalBody>
          {choices}
          {withStatus.length > 0 && (
            <Typography>
              {translate('jobs.youSelected', {
                what: countOf(withStatus),
                statuses: countByStatus(withStatus),
              })}
            </Typography>
          )}
          {decidedCount > 0 && !includesDecided && (
            <Notice tone="blue">{translate('jobs.leftOut', { count: decidedCount })}</Notice>
          )}
          {decidedCount > 0 && (
            <FormControlLabel
              label={translate(`jobs.${action}.also`, { count: decidedCount })}
              sx={{ my: -1 }}
              control={
                <Checkbox
                  checked={includesDecided}
                  onChange={(_event, checked) => setIncludesDecided(checked)}
                />
              }
            />
          )}
          {leftAlone > 0 && (
            <Typography color="textSecondary">{translate('jobs.leftAlone', { count: leftAlone })}</Typography>
          )}
          {deleted.length > 0 && <ToBeDeleted targets={deleted} />}
          {harm.data && <Notice tone="yellow">{harm.data}</Notice>}
          {children}
          {needsTyping && (
            <TextField
              label={translate('jobs.type', { number: String(deleted.length) })}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              slotProps={{ htmlInput: { inputMode: 'numeric' } }}
            />
          )}
          {!isApproval && writes.length > 0 && (
            <ReasonField occasions={occasions} value={reason} onChange={setReason} />
          )}
        </ModalBody>
        <ModalActions>
          <Button autoFocus onClick={onClose}>
            {translate('common.cancel')}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={isApproval ? 'success' : 'error'}
            disabled={!isReady}
          >
            {translate(VERBS[action])}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}

function ToBeDeleted({ targets }: { targets: Target[] }): ReactElement {
  const translate = useTranslate();
  const lists = new Set(targets.map(({ declaration }) => declaration));
  const details = new Map(
    [...lists].map((list) => [list, list.fields.find(({ author }) => author) ?? list.fields[1]]),
  );
  const isMixed = lists.size > 1;
  const warnings = new Set(
    [...lists].flatMap((list) =>
      list.texts.deleteWarning ? declaredText(list, list.texts.deleteWarning) : [],
    ),
  );
  const detailHeadings = isMixed
    ? [translate('jobs.column.list'), translate('jobs.column.who')]
    : [translate.declared([...details.values()][0]?.label ?? messageKey('jobs.column.details'))];
  const cells = ({ declaration, row }: Target): string[] => [
    declaration.nameOf(row),
    ...(isMixed ? [translate.declared(declaration.label)] : []),
    shorten(details.get(declaration)?.text(row) ?? ''),
  ];
  return (
    <>
      <Typography>{translate('jobs.permanent', { what: countOf(targets) })}</Typography>
      {warnings.size > 0 && <Notice tone="yellow">{[...warnings].join(' ')}</Notice>}
      {/* Short, so that the fields under it stay in view. */}
      <Box sx={{ '& > [role=group]': { maxHeight: 'min(340px, 22vh)' } }}>
        <PlainTable
          label={translate('jobs.toDelete')}
          header={[translate('jobs.column.name'), ...detailHeadings]}
          rows={targets.map(cells)}
        />
      </Box>
    </>
  );
}
