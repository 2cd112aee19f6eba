import CaseIcon from '@mui/icons-material/WorkOutlineOutlined';
import { Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { endpointOf, isByMembers } from '../../dataProvider/endpoints.ts';
import { isServerId } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import { replyKey } from '../../resources/replies.ts';
import { hasPersonPages } from '../../timeline/subject.ts';
import { shorten } from '../../ui/words.ts';
import type { CaseSubject, SlotProps } from '../../views/slots/feature.ts';
import { NewCaseDialog } from './NewCaseDialog.tsx';

const inByline = { minHeight: 24, ml: 'auto', px: 0.75, fontSize: 'caption.fontSize' };

/** Starts a case from a person, a post or a reply, or adds that to an open one. */
export function CaseButton(subject: CaseSubject): ReactElement {
  const translate = useTranslate();
  // As it was when the admin chose it, whatever is read or drawn in this place meanwhile.
  const [chosen, setChosen] = useState<CaseSubject>();
  const { reply, flag } = subject;
  const look =
    reply && !flag
      ? {
          sx: inByline,
          'aria-label': translate('cases.start.fromReply', { text: shorten(reply.replyText, 40) }),
        }
      : ({ variant: 'outlined', startIcon: <CaseIcon />, sx: { justifySelf: 'start' } } as const);
  return (
    <>
      <Button size="small" aria-haspopup="dialog" {...look} onClick={() => setChosen(subject)}>
        {translate('cases.start.title')}
      </Button>
      {chosen && (
        <NewCaseDialog
          subject={chosen}
          draftId={[chosen.declaration.name, chosen.row.id, chosen.reply && replyKey(chosen.reply)].join('/')}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}

export function RecordButton({ declaration, record }: SlotProps['recordSections']): ReactNode {
  const canBeLinked = hasPersonPages(declaration) || isByMembers(endpointOf(declaration.name));
  return canBeLinked && isServerId(record.id) && <CaseButton declaration={declaration} row={record} />;
}
