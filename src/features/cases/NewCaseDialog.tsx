import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useStoreContext } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { CASE_LIMITS, type Case, type CaseFile } from '../../dataProvider/journal/caseFile.ts';
import { MAX_NOTE_LENGTH } from '../../dataProvider/journal/notes.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useTranslate } from '../../i18n/index.ts';
import { casePath } from '../../paths.ts';
import { draftKey } from '../../timeline/drafts.ts';
import { WriteDialog } from '../../timeline/WriteDialog.tsx';
import { Input, Label, TextArea } from '../../ui/controls.tsx';
import { shorten } from '../../ui/words.ts';
import type { CaseSubject } from '../../views/slots/feature.ts';
import { lengthFault, titleOf } from './caseWords.ts';
import { linkTo, useCaseWrites } from './caseWrites.ts';
import { CategorySelect, OwnerSelect } from './choices.tsx';
import { OpenCaseSelect } from './OpenCaseSelect.tsx';

interface Typed {
  title: string;
  note: string;
  category: string;
  owner: string;
  isUrgent: boolean;
  /** The journal starts one case for a key, so a retry is safe. Other words get another. */
  key: string;
}

interface NewCaseDialogProps {
  /** Absent for a case from nothing, such as a phone call. */
  subject?: CaseSubject;
  /** What is typed is kept under it, with the half-written notes. */
  draftId: string;
  onClose: () => void;
}

const WIDE = { width: '100%' };
const newKey = (): string => Math.random().toString(36).slice(2);

export function NewCaseDialog({ subject, draftId, onClose }: NewCaseDialogProps): ReactElement {
  const translate = useTranslate();
  const navigate = useNavigate();
  const toast = useToast();
  const me = useAdmin();
  const store = useStoreContext();
  const { start, update, refresh } = useCaseWrites();
  const id = useId();
  const link = subject && linkTo(subject);
  const storeKey = draftKey('new-case', draftId);
  const [into, setInto] = useState<Case>();
  const [typed, setTyped] = useState<Typed>(
    () =>
      store.getItem<Typed>(storeKey) ?? {
        title: link?.name ?? '',
        note: '',
        category: '',
        owner: me.id,
        isUrgent: subject?.isUrgent ?? false,
        key: newKey(),
      },
  );
  const { title, note, category, owner, isUrgent, key } = typed;

  function type(change: Partial<Typed>): void {
    const next = { ...typed, ...change, key: newKey() };
    setTyped(next);
    store.setItem(storeKey, next);
  }

  async function write(): Promise<CaseFile> {
    if (into && link) return update(into.id, { link, ...(subject.isUrgent && { isUrgent: true }) });
    store.setItem(storeKey, typed);
    const file = await start({
      title: title.trim(),
      isUrgent,
      key,
      ...(owner && { owner }),
      ...(category && { category }),
      ...(note.trim() && { note: note.trim() }),
      ...(link && { link }),
    });
    store.removeItem(storeKey);
    return file;
  }

  function show({ id: caseId, reference }: CaseFile): void {
    // The form of a case from nothing has an address, to which Back should not return.
    if (!into) return void navigate(casePath(caseId), { replace: !subject });
    toast.success(translate('cases.start.added', { reference }));
    onClose();
  }

  const fault = title.trim()
    ? (lengthFault(title, CASE_LIMITS.title) ?? lengthFault(note, MAX_NOTE_LENGTH))
    : translate('cases.ask.noTitle');
  return (
    <WriteDialog
      title={translate('cases.start.title')}
      action={translate(into ? 'cases.start.add' : 'cases.start.start')}
      fault={into ? undefined : fault}
      write={() => write().finally(() => void refresh())}
      forToast={(why) => translate('cases.failed', { name: shorten(into ? titleOf(into) : title), why })}
      onDone={show}
      onClose={onClose}
    >
      {link && (
        <>
          <Typography dir="auto" color="textSecondary">
            {shorten(link.reply?.replyText ?? link.name, 200)}
          </Typography>
          <OpenCaseSelect none={translate('cases.start.fresh')} value={into} onChange={setInto} />
        </>
      )}
      {!into && (
        <>
          <div>
            <Label htmlFor={`${id}title`}>{translate('cases.title')}</Label>
            <Input
              id={`${id}title`}
              autoFocus={!link}
              dir="auto"
              sx={WIDE}
              value={title}
              onChange={({ target }) => type({ title: target.value })}
            />
          </div>
          <div>
            <Label htmlFor={`${id}category`}>{translate('cases.category')}</Label>
            <CategorySelect
              id={`${id}category`}
              sx={WIDE}
              value={category}
              onChange={({ target }) => type({ category: target.value })}
            />
          </div>
          <div>
            <Label htmlFor={`${id}owner`}>{translate('cases.owner')}</Label>
            <OwnerSelect
              id={`${id}owner`}
              sx={WIDE}
              value={owner}
              onChange={({ target }) => type({ owner: target.value })}
            />
          </div>
          <div>
            <Label htmlFor={`${id}note`}>{translate('cases.start.note')}</Label>
            <TextArea
              id={`${id}note`}
              dir="auto"
              sx={WIDE}
              value={note}
              onChange={({ target }) => type({ note: target.value })}
            />
          </div>
          <FormControlLabel
            label={translate('cases.urgent')}
            control={
              <Checkbox checked={isUrgent} onChange={({ target }) => type({ isUrgent: target.checked })} />
            }
          />
        </>
      )}
    </WriteDialog>
  );
}
