import { Link } from '@mui/material';
import { LinkBase, RecordRepresentation, useCreatePath, useReference } from 'ra-core';
import type { ReactNode } from 'react';
import { UNKNOWN } from '../ui/words.ts';

export function ReferenceName({ resource, id }: { resource: string; id: string }): ReactNode {
  const { referenceRecord, isPending } = useReference({ reference: resource, id });
  const createPath = useCreatePath();
  if (!referenceRecord) return isPending ? null : UNKNOWN;
  return (
    <Link component={LinkBase} to={createPath({ resource, id, type: 'show' })} dir="auto">
      <RecordRepresentation resource={resource} record={referenceRecord} />
    </Link>
  );
}
