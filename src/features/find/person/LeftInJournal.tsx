import { useGetList } from 'ra-core';
import type { ReactNode } from 'react';
import { person } from '../../../dataProvider/records.ts';
import { useHasJournal } from '../../../hooks/useHasJournal.ts';
import { personSubject } from '../../../timeline/subject.ts';
import { Card } from '../../../ui/Card.tsx';
import { Slot } from '../../../views/slots/Slot.tsx';

/** The history and notes of an account that has left no copy, such as one that its owner deleted. */
export function LeftInJournal({ idOrEmail }: { idOrEmail: string }): ReactNode {
  const enabled = useHasJournal();
  const who = { ...person({}, ''), [idOrEmail.includes('@') ? 'email' : 'id']: idOrEmail };
  const { resource, ids, history } = personSubject(who);
  const reads = [
    useGetList('notes', { filter: { resource, recordId: ids } }, { enabled }),
    useGetList('history', { filter: history, pagination: { page: 1, perPage: 1 } }, { enabled }),
  ];
  return (
    reads.some(({ data }) => data?.length) && (
      <Card sx={{ mt: 2, p: 1.75 }}>
        <Slot name="personSections" with={{ person: who }} />
      </Card>
    )
  );
}
