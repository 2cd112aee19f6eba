import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useUpdate } from 'ra-core';
import type { ReactNode } from 'react';
import type { Action, Entry, JobSummary } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { occasionOf } from '../../../views/writes/reasons/occasions.ts';
import { useWriteScope } from '../../../views/writes/WritesContext.ts';

interface ReasonProps {
  resource: 'history' | 'history-jobs';
  line: Entry | JobSummary;
  name: string;
  actions: Action[];
}

export const takesReason = (actions: Action[]): boolean =>
  actions.includes('reject') || actions.includes('delete');

/** The reason that was given. Whoever gave none for their own reject or delete can add one. */
export function Reason({ resource, line, name, actions }: ReasonProps): ReactNode {
  const translate = useTranslate();
  const me = useAdmin();
  const client = useQueryClient();
  const { askReason } = useWriteScope();
  const [update] = useUpdate();
  if (line.reason !== '') return line.reason;
  if (line.admin.id !== me.id) return <span className="secondary">{translate('journal.reason.none')}</span>;

  async function save(reason: string): Promise<void> {
    await update(resource, { id: line.id, data: { reason } }, { returnPromise: true });
    // A job's reason goes to its rows.
    void client.invalidateQueries({ queryKey: ['history'] });
  }
  const action = actions.includes('delete') ? 'delete' : 'rejected';
  const lists = 'resources' in line ? line.resources : [line.resource];
  const occasions = lists.map((list) => occasionOf(list, action));
  return (
    <Button
      size="small"
      sx={{ m: -0.625 }}
      aria-haspopup="dialog"
      onClick={() => askReason({ name, action, occasions, save })}
    >
      {translate('journal.reason.add')}
    </Button>
  );
}
