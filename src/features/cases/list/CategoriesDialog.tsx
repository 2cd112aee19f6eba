import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Button, IconButton, List, ListItem, ListItemText, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useGetList } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import { CASE_LIMITS, type Category } from '../../../dataProvider/journal/caseFile.ts';
import { translate } from '../../../i18n/index.ts';
import { labelled } from '../../../timeline/entryWords.ts';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { Input, Label } from '../../../ui/controls.tsx';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { categoryName, lengthFault } from '../caseWords.ts';

const CATEGORIES = 'case-categories';

interface CategoryProps<Edited> {
  category: Edited;
  onClose: () => void;
}

function useRefresh(): () => Promise<unknown> {
  const client = useQueryClient();
  return () =>
    Promise.all([CATEGORIES, 'cases'].map((name) => client.invalidateQueries({ queryKey: [name] })));
}

export function CategoriesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { data: categories = [], error, refetch } = useGetList<Category>(CATEGORIES);
  const [edited, setEdited] = useState<{ category?: Category }>();
  const [removed, setRemoved] = useState<Category>();
  return (
    <Modal title={translate('cases.categories.title')} closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary">{translate('cases.categories.about')}</Typography>
        {error && <LoadError what={translate('cases.categories.what')} error={error} onRetry={refetch} />}
        <List dense disablePadding>
          {categories.map((category) => {
            const name = categoryName(category);
            return (
              <ListItem key={category.id} disableGutters divider>
                <ListItemText
                  primary={<bdi>{name}</bdi>}
                  secondary={translate('cases.categories.allows', { count: category.days })}
                />
                <IconButton
                  aria-label={labelled(translate('common.edit'), name)}
                  onClick={() => setEdited({ category })}
                >
                  <EditIcon fontSize="small" />
                </IconButton>
                <IconButton
                  aria-label={translate('cases.categories.remove', { name })}
                  onClick={() => setRemoved(category)}
                >
                  <DeleteIcon fontSize="small" />
                </IconButton>
              </ListItem>
            );
          })}
        </List>
      </ModalBody>
      <ModalActions>
        <Button startIcon={<AddIcon />} sx={{ mr: 'auto' }} onClick={() => setEdited({})}>
          {translate('cases.categories.fresh')}
        </Button>
        <Button onClick={onClose}>{translate('common.close')}</Button>
      </ModalActions>
      {edited && <EditCategory category={edited.category} onClose={() => setEdited(undefined)} />}
      {removed && <RemoveCategory category={removed} onClose={() => setRemoved(undefined)} />}
    </Modal>
  );
}

function EditCategory({ category, onClose }: CategoryProps<Category | undefined>): ReactElement {
  const provider = useDataProvider();
  const refresh = useRefresh();
  const id = useId();
  const shownName = category ? categoryName(category) : '';
  const [name, setName] = useState(shownName);
  const [typedDays, setTypedDays] = useState(String(category?.days ?? ''));
  const days = Number(typedDays);
  const isValid = name.trim() !== '' && Number.isInteger(days) && days >= 1 && days <= CASE_LIMITS.days;
  // A shipped name that was left alone is kept as it came, so that each admin still reads it in their language.
  const data = { name: category && name === shownName ? category.name : name.trim(), days };
  const write = (): Promise<unknown> =>
    category
      ? provider.update(CATEGORIES, { id: category.id, data, previousData: category })
      : provider.create(CATEGORIES, { data });
  return (
    <WriteDialog
      title={shownName || translate('cases.categories.fresh')}
      action={translate('common.save')}
      fault={
        isValid
          ? lengthFault(name, CASE_LIMITS.categoryName)
          : translate('cases.categories.invalid', { most: CASE_LIMITS.days })
      }
      write={() => write().finally(refresh)}
      forToast={(why) => translate('cases.categories.failed', { name, why })}
      onClose={onClose}
    >
      <div>
        <Label htmlFor={`${id}name`}>{translate('cases.categories.name')}</Label>
        <Input
          id={`${id}name`}
          autoFocus
          dir="auto"
          sx={{ width: '100%' }}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </div>
      <div>
        <Label htmlFor={`${id}days`}>{translate('cases.categories.days')}</Label>
        <Input
          id={`${id}days`}
          inputMode="numeric"
          sx={{ width: 96 }}
          value={typedDays}
          onChange={({ target }) => setTypedDays(target.value)}
        />
      </div>
    </WriteDialog>
  );
}

function RemoveCategory({ category, onClose }: CategoryProps<Category>): ReactElement {
  const provider = useDataProvider();
  const refresh = useRefresh();
  const name = categoryName(category);
  return (
    <WriteDialog
      title={translate('cases.categories.remove', { name })}
      action={translate('common.delete')}
      write={() => provider.delete(CATEGORIES, { id: category.id }).finally(refresh)}
      forToast={(why) => translate('cases.categories.failed', { name, why })}
      onClose={onClose}
    >
      <Typography>{translate('cases.categories.removeHow')}</Typography>
    </WriteDialog>
  );
}
