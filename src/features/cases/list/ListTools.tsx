import CategoryIcon from '@mui/icons-material/CategoryOutlined';
import ColleaguesIcon from '@mui/icons-material/GroupsOutlined';
import { useState, type ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { CategoriesDialog } from './CategoriesDialog.tsx';
import { ColleaguesDialog } from './ColleaguesDialog.tsx';

/** The campus's own settings for cases, beside the list's heading. */
export function ListTools(): ReactElement {
  const translate = useTranslate();
  const [open, setOpen] = useState<'categories' | 'colleagues'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <ActionButton startIcon={<CategoryIcon />} aria-haspopup="dialog" onClick={() => setOpen('categories')}>
        {translate('cases.categories.title')}
      </ActionButton>
      <ActionButton
        startIcon={<ColleaguesIcon />}
        aria-haspopup="dialog"
        onClick={() => setOpen('colleagues')}
      >
        {translate('journal.colleagues')}
      </ActionButton>
      {open === 'categories' && <CategoriesDialog onClose={close} />}
      {open === 'colleagues' && <ColleaguesDialog onClose={close} />}
    </>
  );
}
