import { Box, Typography } from '@mui/material';
import { useGetOne } from 'ra-core';
import { useId, type ReactNode } from 'react';
import type { EntryWithCopy } from '../../../dataProvider/journal/copies.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { declarationOf } from '../../../resources/index.ts';
import { SidePanel } from '../../../ui/SidePanel.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { NoRecord } from '../../../views/record/NoRecord.tsx';
import { useClose } from '../../../views/record/useClose.ts';
import { ActionBadge } from '../../../timeline/entryParts.tsx';
import { ENTRIES, nounOf, recordName } from '../../../timeline/entryWords.ts';
import { recordSubject } from '../../../timeline/subject.ts';
import { Timeline } from '../../../timeline/Timeline.tsx';
import { Copy } from './Copy.tsx';
import { EntryFacts } from './EntryFacts.tsx';
import { TellButton } from './TellButton.tsx';

export function EntryDrawer({ id }: { id: string }): ReactNode {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { isClosed, close } = useClose({ role, name: 'history' });
  const { data: entry, error, refetch } = useGetOne<EntryWithCopy>('history', { id });
  const titleId = useId();
  if (isClosed) return null;

  const declaration = entry && declarationOf(entry.resource);
  const heading = entry && (
    <Box sx={{ ...wrappingRow, columnGap: 1.25 }}>
      <Typography id={titleId} dir="auto" variant="h2" sx={{ fontSize: 'h1.fontSize' }}>
        {recordName(entry)}
      </Typography>
      <ActionBadge entry={entry} />
    </Box>
  );
  return (
    <SidePanel
      titleId={titleId}
      caption={translate('journal.drawer.caption')}
      heading={heading}
      bodyKey={id}
      onClose={close}
    >
      {(error || !entry) && <NoRecord noun={ENTRIES} error={error} onRetry={refetch} />}
      {entry && <EntryFacts entry={entry} />}
      {entry && <TellButton entry={entry} />}
      {entry?.action === 'delete' && declaration && <Copy entry={entry} declaration={declaration} />}
      {entry?.recordId && declaration && (
        <div>
          <Typography variant="h3" sx={{ mb: 1.25 }}>
            {translate('journal.drawer.historyOf', { noun: nounOf(entry.resource) })}
          </Typography>
          <Timeline subject={recordSubject(declaration, { id: entry.recordId })} />
        </div>
      )}
    </SidePanel>
  );
}
