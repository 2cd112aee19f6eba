import { Box, Button, Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { endpointOf } from '../../../../dataProvider/endpoints.ts';
import type { Erasure, ErasureRequest } from '../../../../dataProvider/journal/people.ts';
import { useHasJournal } from '../../../../hooks/useHasJournal.ts';
import { useTranslate } from '../../../../i18n/index.ts';
import { HOME_PATHS } from '../../../../paths.ts';
import { Card } from '../../../../ui/Card.tsx';
import { Notice, NoticeButton } from '../../../../ui/Notice.tsx';
import { wrappingRow } from '../../../../ui/styles.ts';
import { recordsOf } from '../../core/entry.ts';
import type { Profile } from '../../core/people.ts';
import { Gaps } from '../../Gaps.tsx';
import type { Reading } from '../../useReading.ts';
import { EraseDialog } from './EraseDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { erasedBy, ReceiptDialog } from './Receipt.tsx';

export type DataTask = 'export' | 'erase' | 'receipt';

export function DataCard({ onChoose }: { onChoose: (task: DataTask) => void }): ReactElement {
  const translate = useTranslate();
  return (
    <Card as="section" aria-label={translate('personData.title')} sx={{ p: 1.75, displayPrint: 'none' }}>
      <Typography variant="h2" sx={{ mb: 1.25 }}>
        {translate('personData.title')}
      </Typography>
      <Box sx={wrappingRow}>
        <Button size="small" variant="outlined" onClick={() => onChoose('export')}>
          {translate('personData.export.button')}
        </Button>
        {useHasJournal() && (
          <Button size="small" variant="outlined" color="error" onClick={() => onChoose('erase')}>
            {translate('personData.erase.button')}
          </Button>
        )}
      </Box>
    </Card>
  );
}

export interface DataTasksProps {
  idOrEmail: string;
  /** Absent once nothing names them. */
  known: { name: string; profile: Profile } | undefined;
  reading: Reading;
  task: DataTask | undefined;
  onChoose: (task: DataTask | undefined) => void;
}

function requestFor(idOrEmail: string, profile: Profile | undefined): ErasureRequest {
  const replies = profile?.theirs.filter(
    ({ reply, declaration }) => reply && endpointOf(declaration.name).replies,
  );
  const threads = recordsOf(replies ?? []).map(({ declaration, row }) => ({
    resource: declaration.name,
    id: row.id,
  }));
  return { person: profile?.person.id || profile?.person.email || idOrEmail, threads };
}

function useLatestErasure({ idOrEmail, known }: DataTasksProps): Erasure | undefined {
  const { person } = requestFor(idOrEmail, known?.profile);
  return useGetList<Erasure>('erasures', { filter: { person } }, { enabled: useHasJournal() }).data?.[0];
}

/** Says that a person has been erased, or partly. */
export function ErasureNotice(props: DataTasksProps): ReactNode {
  const translate = useTranslate();
  const erasure = useLatestErasure(props);
  if (!erasure) return null;
  const { receipt, name } = erasure;
  const open = (
    <NoticeButton onClick={() => props.onChoose(receipt ? 'receipt' : 'erase')}>
      {translate(receipt ? 'personData.receipt.show' : 'personData.erase.finish')}
    </NoticeButton>
  );
  return (
    <Notice tone={receipt ? 'gray' : 'yellow'} actions={open} sx={{ mb: 1.5 }}>
      {receipt ? erasedBy(receipt) : translate('personData.erase.unfinished', { name })}
    </Notice>
  );
}

/** Draw it beside the page and not in it, since the page changes when nothing names them any more. */
export function DataDialog(props: DataTasksProps): ReactNode {
  const { idOrEmail, known, reading, task, onChoose } = props;
  const navigate = useNavigate();
  const { receipt, name: remembered } = useLatestErasure(props) ?? {};
  const name = known?.name || remembered || idOrEmail;
  const close = (): void => onChoose(undefined);

  if (task === 'export') return known && <ExportDialog {...known} reading={reading} onClose={close} />;
  if (task === 'receipt') return receipt && <ReceiptDialog name={name} receipt={receipt} onClose={close} />;
  return (
    <EraseDialog
      name={name}
      request={requestFor(idOrEmail, known?.profile)}
      onClose={close}
      onErased={() => void navigate(HOME_PATHS.collegeAdmin, { replace: true })}
    >
      <Gaps reading={reading} />
    </EraseDialog>
  );
}
