import { Box } from '@mui/material';
import { memo, useId, type ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { Notice } from '../../ui/Notice.tsx';
import { capitalise, shorten } from '../../ui/words.ts';
import { RecordDetails, RecordHeading } from '../../views/record/RecordDetails.tsx';
import { missedDomain } from './domain.ts';
import type { Item } from './item.ts';

interface CurrentItemProps {
  item: Item;
  isTaken: boolean;
  /** Why the last decision on it did not go through. */
  refusal: string | undefined;
}

export const CurrentItem = memo(function CurrentItem({
  item,
  isTaken,
  refusal,
}: CurrentItemProps): ReactElement {
  const { kind, row } = item;
  const titleId = useId();
  const domain = missedDomain(item, useAdmin());
  return (
    <Box
      component="article"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}
    >
      <RecordHeading id={titleId} caption={capitalise(kind.noun.one)} declaration={kind} record={row} />
      {refusal && <Notice role="status">Your decision was not saved. {shorten(refusal, 400)}</Notice>}
      {isTaken && (
        <Notice tone="yellow">
          Someone else has handled this one meanwhile. Move on to leave it as it is.
        </Notice>
      )}
      {domain && (
        <Notice tone="yellow">This email is outside the university’s domain, {shorten(domain)}.</Notice>
      )}
      <RecordDetails declaration={kind} record={row} />
    </Box>
  );
});
