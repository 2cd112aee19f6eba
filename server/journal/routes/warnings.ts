import { z } from 'zod';
import * as input from '../input.ts';
import { addWarning, listWarnings, withdrawWarning } from '../store/warnings.ts';
import type { Handler } from './call.ts';

const ofPerson = z.object({ person: input.identifiers });
const newWarning = z.object({
  key: input.clientKey,
  person: z
    .object({ id: input.identifier.optional(), email: input.identifier.optional() })
    .refine(({ id, email }) => id ?? email, 'A person needs an id or an email'),
  name: input.label.default(''),
  reason: input.lateReason,
});

export const getWarnings: Handler = ({ store, caller, query }) => ({
  data: listWarnings(store, caller.scope, ofPerson.parse(query).person),
});

export const postWarning: Handler = ({ store, commits, caller, body }) => {
  const warning = newWarning.parse(body);
  return commits.commit(() => ({ data: addWarning(store, caller, warning) }));
};

export const putWarningWithdrawn: Handler = ({ store, commits, caller, id }) =>
  commits.commit(() => ({ data: withdrawWarning(store, caller, id) }));
