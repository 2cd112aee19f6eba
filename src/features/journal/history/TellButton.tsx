import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { declarationOf } from '../../../resources/index.ts';
import { recordName } from '../../../timeline/entryWords.ts';
import { concernsSomeone } from '../../../views/writes/reasons/message.ts';
import { useWriteScope } from '../../../views/writes/WritesContext.ts';

/** For a rejection or a removal that was carried out, and still stands. */
export function TellButton({ entry }: { entry: Entry }): ReactElement | null {
  const translate = useTranslate();
  const { tell } = useWriteScope();
  const { resource, action, outcome, changedSince, author, name, reason } = entry;
  const declaration = declarationOf(resource);
  const stands = action === 'delete' || (action === 'reject' && !changedSince);
  if (!stands || outcome !== 'done' || !declaration || !concernsSomeone(declaration)) return null;

  const person = { ...author, firstName: declaration.isPerson ? name : '', lastName: '' };
  const about = {
    declaration,
    action: action === 'reject' ? 'rejected' : action,
    name: recordName(entry),
  } as const;
  return (
    <Button
      size="small"
      variant="outlined"
      aria-haspopup="dialog"
      onClick={() => tell({ tellings: [{ person, about }], reason })}
      sx={{ justifySelf: 'start' }}
    >
      {translate('reasons.tell.title')}
    </Button>
  );
}
