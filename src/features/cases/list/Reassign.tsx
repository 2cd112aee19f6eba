import { Box, Button } from '@mui/material';
import { useDataProvider } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { Label } from '../../../ui/controls.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { useRowList } from '../../../views/list/rowList.ts';
import { useCaseWrites } from '../caseWrites.ts';
import { OwnerSelect } from '../choices.tsx';

/** What the list does with the selected cases. */
export function Reassign(): ReactElement {
  const translate = useTranslate();
  const { paging, selection, selectAll } = useRowList();
  const [isAsking, setAsking] = useState(false);
  const count = selection.ids.length;
  const total = paging?.total ?? 0;
  const selected = translate('jobs.selected', { count });
  const unselect = (): void => selection.replace([]);
  return (
    <Box sx={wrappingRow}>
      {count > 0 && (
        <Box role="toolbar" aria-label={selected} sx={{ ...wrappingRow, fontSize: 'body1.fontSize' }}>
          <strong aria-live="polite">{selected}</strong>
          <Button size="small" variant="contained" aria-haspopup="dialog" onClick={() => setAsking(true)}>
            {translate('cases.reassign.button')}
          </Button>
          <Button size="small" onClick={unselect}>
            {translate('jobs.unselect')}
          </Button>
        </Box>
      )}
      {total > count && (
        <Button size="small" onClick={() => void selectAll()}>
          {translate('jobs.selectTotal', { count: total })}
        </Button>
      )}
      {isAsking && (
        <ReassignDialog ids={selection.ids} onReassigned={unselect} onClose={() => setAsking(false)} />
      )}
    </Box>
  );
}

interface ReassignDialogProps {
  ids: string[];
  onReassigned: () => void;
  onClose: () => void;
}

function ReassignDialog({ ids, onReassigned, onClose }: ReassignDialogProps): ReactElement {
  const translate = useTranslate();
  const provider = useDataProvider();
  const toast = useToast();
  const { refresh } = useCaseWrites();
  const [owner, setOwner] = useState(useAdmin().id);
  const id = useId();
  const count = ids.length;

  async function write(): Promise<void> {
    await provider.updateMany('cases', { ids, data: { owner: owner || null } }).finally(refresh);
    toast.success(translate('cases.reassign.done', { count }));
    onReassigned();
  }
  return (
    <WriteDialog
      title={translate('cases.reassign.title', { count })}
      action={translate('cases.reassign.button')}
      write={write}
      forToast={(why) => translate('cases.reassign.failed', { why })}
      onClose={onClose}
    >
      <div>
        <Label htmlFor={id}>{translate('cases.owner')}</Label>
        <OwnerSelect
          id={id}
          autoFocus
          sx={{ width: '100%' }}
          value={owner}
          onChange={({ target }) => setOwner(target.value)}
        />
      </div>
    </WriteDialog>
  );
}
