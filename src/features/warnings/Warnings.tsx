import { Box, Button } from '@mui/material';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import type { Warning } from '../../dataProvider/journal/warnings.ts';
import { isServerId, person as readPerson } from '../../dataProvider/records.ts';
import { isIdentified } from '../../fields/people.tsx';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { hasPersonPages, personSubject } from '../../timeline/subject.ts';
import { Badge } from '../../ui/Badge.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import type { SlotProps } from '../../views/slots/feature.ts';
import { WarnDialog, WarningsDialog } from './dialogs.tsx';

/** How many someone has, and the way to give another. A name alone is nobody. */
export function Warnings({ person }: SlotProps['personMarks']): ReactElement | null {
  const { role } = useAdmin();
  if (role !== 'collegeAdmin' || !isIdentified(person)) return null;
  return <WarningsOf key={person.id + person.email} person={person} />;
}

export const AuthorWarnings = ({ flag }: SlotProps['flagSections']): ReactElement => (
  <Warnings person={flag.author} />
);

export const AccountWarnings = ({ declaration, record }: SlotProps['recordSections']): ReactElement | null =>
  hasPersonPages(declaration) && isServerId(record.id) ? <Warnings person={readPerson(record, '')} /> : null;

function WarningsOf({ person }: SlotProps['personMarks']): ReactElement {
  const translate = useTranslate();
  const [open, setOpen] = useState<'list' | 'form'>();
  const { data, isError } = useGetList<Warning>('warnings', {
    filter: { person: personSubject(person).ids },
  });
  const count = data?.length ?? 0;
  const close = (): void => setOpen(undefined);
  const unknown = isError ? 'reasons.warn.unread' : 'reasons.warn.counting';
  return (
    <Box role="group" aria-label={translate('reasons.warn.list')} sx={{ ...wrappingRow, gap: 0.75 }}>
      <Badge tone={count > 0 ? 'red' : 'gray'}>
        {translate(!data ? unknown : count > 0 ? 'reasons.warn.count' : 'reasons.warn.none', { count })}
      </Badge>
      {count > 0 && (
        <Button size="small" aria-haspopup="dialog" onClick={() => setOpen('list')}>
          {translate('reasons.warn.show')}
        </Button>
      )}
      <Button size="small" aria-haspopup="dialog" onClick={() => setOpen('form')}>
        {translate('reasons.warn.give')}
      </Button>
      {open === 'list' && <WarningsDialog person={person} warnings={data ?? []} onClose={close} />}
      {open === 'form' && <WarnDialog person={person} onClose={close} />}
    </Box>
  );
}
