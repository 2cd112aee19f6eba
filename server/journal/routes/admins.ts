import { z } from 'zod';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import * as input from '../input.ts';
import { listStandings, saveAdmin, type Standing } from '../store/admins.ts';
import { recordDone } from '../store/recording.ts';
import type { Handler } from './call.ts';

const marking = z.object({ reason: input.reason.optional() }).default({});

const toSent = ({ admin, gone }: Standing): object => ({ ...admin, ...(gone && { gone }) });

export const getAdmins: Handler = ({ store, caller }) => ({
  data: listStandings(store, caller.scope).map(toSent),
  me: caller.admin,
});

export const putAdminGone: Handler = ({ store, commits, caller, id, body }) => {
  const { reason } = marking.parse(body);
  return commits.commit(() => {
    const colleague = listStandings(store, caller.scope).find(({ admin }) => admin.id === id);
    if (!colleague) throw new Refusal(404, phrase('journal.noAdmin'));
    if (id === caller.admin.id) throw new Refusal(400, phrase('journal.markingOneself'));
    if (colleague.gone) return { data: toSent(colleague) };

    saveAdmin(store, colleague, 'marked');
    recordDone(store, caller, {
      action: 'update',
      resource: 'colleagues',
      recordId: id,
      name: colleague.admin.name,
      after: { status: 'gone' },
      reason: reason || undefined,
    });
    return { data: toSent({ ...colleague, gone: 'marked' }) };
  });
};
