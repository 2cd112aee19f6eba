import { z } from 'zod';
import { MAX_READY_REASONS, occasionsOf } from '../../../src/dataProvider/journal/reasons.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import * as input from '../input.ts';
import { listReadyReasons, saveReadyReasons } from '../store/readyReasons.ts';
import type { Handler } from './call.ts';

const lines = z
  .array(input.lateReason)
  .transform((reasons) => [...new Set(reasons)])
  .refine(
    ({ length }) =>
      length <= MAX_READY_REASONS ||
      input.refuse(phrase('journal.tooManyReasons', { limit: MAX_READY_REASONS })),
  );
const change = z.object({ reasons: lines.nullable(), was: z.array(z.string()).nullish() });

export const getReadyReasons: Handler = ({ store, caller }) => ({
  data: listReadyReasons(store, caller.scope),
});

export const putReadyReasons: Handler = ({ store, commits, caller, id, body }) => {
  if (!occasionsOf(caller.role).includes(id)) throw new Refusal(404, phrase('notFound'));
  const asked = change.parse(body);
  return commits.commit(() => {
    saveReadyReasons(store, caller, id, asked);
    return { data: { id, reasons: asked.reasons } };
  });
};
