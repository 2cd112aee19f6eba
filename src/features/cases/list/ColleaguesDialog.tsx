import { Button, List, ListItem, ListItemText, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useGetList } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { Colleague } from '../../../dataProvider/journal/entries.ts';
import type { Gone } from '../../../dataProvider/journal/history.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { filteredPath } from '../../../paths.ts';
import { adminName } from '../../../timeline/entryWords.ts';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Input, Label, TextLink } from '../../../ui/controls.tsx';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { LoadError } from '../../../ui/Notice.tsx';

/** The campus's admins, for handing over when one has left. */
export function ColleaguesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const me = useAdmin();
  const {
    data: admins = [],
    error,
    refetch,
  } = useGetList<Colleague & { gone?: Gone }>('colleagues', { filter: { withGone: true } });
  const [marked, setMarked] = useState<Colleague>();
  return (
    <Modal title={translate('journal.colleagues')} closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary">{translate('cases.colleagues.about')}</Typography>
        {error && <LoadError what={translate('cases.colleagues.what')} error={error} onRetry={refetch} />}
        <List dense disablePadding>
          {admins.map((admin) => (
            <ListItem key={admin.id} disableGutters divider sx={{ gap: 1 }}>
              <ListItemText
                primary={<bdi>{adminName(admin)}</bdi>}
                secondary={
                  <>
                    {admin.email}
                    <br />
                    <TextLink
                      component={Link}
                      underline="always"
                      to={filteredPath('collegeAdmin', 'cases', { state: 'open', owner: admin.id })}
                      onClick={onClose}
                    >
                      {translate('cases.colleagues.cases')}
                    </TextLink>
                  </>
                }
              />
              {admin.gone && (
                <Badge tone="gray" sx={{ flexShrink: 0 }}>
                  {translate(`cases.colleagues.${admin.gone}`)}
                </Badge>
              )}
              {!admin.gone && admin.id !== me.id && (
                <Button
                  size="small"
                  aria-label={translate('cases.colleagues.markName', { name: adminName(admin) })}
                  onClick={() => setMarked(admin)}
                >
                  {translate('cases.colleagues.mark')}
                </Button>
              )}
            </ListItem>
          ))}
        </List>
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>{translate('common.close')}</Button>
      </ModalActions>
      {marked && <MarkAsGone admin={marked} onClose={() => setMarked(undefined)} />}
    </Modal>
  );
}

function MarkAsGone({ admin, onClose }: { admin: Colleague; onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const provider = useDataProvider();
  const client = useQueryClient();
  const id = useId();
  const [reason, setReason] = useState('');
  const name = adminName(admin);
  const data = reason.trim() ? { reason: reason.trim() } : {};
  const refresh = (): Promise<unknown> =>
    Promise.all(['colleagues', 'cases'].map((list) => client.invalidateQueries({ queryKey: [list] })));
  return (
    <WriteDialog
      title={translate('cases.colleagues.markName', { name })}
      action={translate('cases.colleagues.mark')}
      write={() =>
        provider.update('colleagues', { id: admin.id, data, previousData: admin }).finally(refresh)
      }
      forToast={(why) => translate('cases.colleagues.failed', { name, why })}
      onClose={onClose}
    >
      <Typography>{translate('cases.colleagues.markHow')}</Typography>
      <div>
        <Label htmlFor={id}>{translate('cases.colleagues.reason')}</Label>
        <Input
          id={id}
          autoFocus
          dir="auto"
          sx={{ width: '100%' }}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </div>
    </WriteDialog>
  );
}
