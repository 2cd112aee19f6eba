import { Button } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { Entry, JobSummary } from '../../../dataProvider/journal/entries.ts';
import { useGetOne, useListContext } from 'ra-core';
import { useToast } from '../../../hooks/useToast.ts';
import { messageOf } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { SelectionToolbar } from '../../../jobs/SelectionToolbar.tsx';
import { declarationOf } from '../../../resources/index.ts';
import type { Selection } from '../../../views/list/useSelection.ts';
import { ReadProgress } from '../../../views/reads/ReadProgress.tsx';
import { useLongRead } from '../../../views/reads/useLongRead.ts';
import type { Target } from '../../../views/writes/write.ts';
import { PutRightConfirmation } from './PutRightConfirmation.tsx';
import { canBePutRight } from './rowsNow.ts';
import { useHistoryFilter, type HistoryList } from './useHistory.ts';

/** The record as the entry left it, which is as much as the history knows. */
const toTarget = ({ resource, recordId, after }: Entry): Target[] => {
  const declaration = declarationOf(resource);
  return declaration ? [{ declaration, row: { ...after, id: recordId } }] : [];
};

/** Selects a job's rows, to decide them again or to delete what an import added. */
export function PutRight({
  readAll,
  selection,
}: {
  readAll: HistoryList['readAll'];
  selection: Selection;
}): ReactElement | null {
  const translate = useTranslate();
  const list = useListContext();
  const [filter] = useHistoryFilter();
  const toast = useToast();
  const { progress, run, cancel } = useLongRead();
  const { data: job } = useGetOne<JobSummary>('history-jobs', { id: filter.job });
  const targets = useMemo(() => ([...selection.rows.values()] as Entry[]).flatMap(toTarget), [selection]);
  if (!job || job.actions.every((action) => action === 'delete')) return null;

  const total = list.isPlaceholderData ? 0 : (list.total ?? 0);
  const isTotalSelectable = job.counts.refused === 0 && !job.actions.includes('delete');
  async function selectAll(): Promise<void> {
    const entries = await run(readAll).catch((error: unknown) => void toast.error(messageOf(error)));
    if (entries) selection.replace(entries.filter(canBePutRight));
  }

  return (
    <div className="bulk">
      {targets.length > 0 && (
        <SelectionToolbar
          targets={targets}
          onUnselect={() => selection.replace([])}
          Confirmation={PutRightConfirmation}
        />
      )}
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      {!progress && total > targets.length && (
        <Button size="small" onClick={() => void selectAll()}>
          {translate(isTotalSelectable ? 'journal.putRight.selectCount' : 'journal.putRight.selectAll', {
            count: total,
          })}
        </Button>
      )}
    </div>
  );
}
