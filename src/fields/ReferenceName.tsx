import { RecordRepresentation, useCreatePath, useReference } from 'ra-core';
import type { ReactNode } from 'react';
import { UNKNOWN } from '../ui/words.ts';
import { QuietLink } from './QuietLink.ts';

export function ReferenceName({ resource, id }: { resource: string; id: string }): ReactNode {
  const { referenceRecord, isPending } = useReference({ reference: resource, id });
  const createPath = useCreatePath();
  if (!referenceRecord) return isPending ? null : UNKNOWN;
  return (
    <QuietLink to={createPath({ resource, id, type: 'show' })} dir="auto">
      <RecordRepresentation resource={resource} record={referenceRecord} />
    </QuietLink>
  );
}
