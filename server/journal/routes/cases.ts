import { z } from 'zod';
import * as input from '../input.ts';
import { CASE_STATES, changeCase, listCases } from '../store/cases.ts';
import type { Handler } from './call.ts';

const target = z.object({ resource: input.identifier, recordId: input.identifier });
const caseChange = z
  .object({
    state: z.enum(CASE_STATES),
    owner: input.identifier.nullable(),
    link: target.extend({ name: input.label }),
    unlink: target,
    seen: input.position,
  })
  .partial()
  .extend({ reports: z.int().min(1) });

export const getCases: Handler = ({ store, caller }) => ({ data: listCases(store, caller.scope) });

export const putCase: Handler = ({ store, commits, caller, id, body }) => {
  const key = input.identifier.parse(id);
  const change = caseChange.parse(body);
  return commits.commit(() => ({ data: changeCase(store, caller, key, change) }));
};
