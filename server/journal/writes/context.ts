import { unescape } from 'node:querystring';
import { z } from 'zod';
import { Refusal } from '../../http/errors.ts';
import * as input from '../input.ts';
import { parseFields } from '../fields.ts';

const plan = z.array(z.object({ action: input.label, resource: input.label, count: input.position })).max(40);

const context = z
  .object({
    resource: input.identifier,
    id: input.identifier,
    name: input.label,
    verb: input.label,
    author: z.object({ id: input.label, email: input.label }).partial(),
    before: z.record(z.string(), z.unknown()),
    reason: input.reason,
    job: z.object({ id: input.clientKey, label: input.label, plan: plan.nullish() }),
    unique: input.clientKey,
    seen: input.position,
    override: input.position,
  })
  .partial();

/** What only the console knows about a write. */
export type Context = z.infer<typeof context>;

export function readContext(header: string): Context {
  const fields = parseFields(unescape(header));
  if (!fields) throw new Refusal(400, 'The Journal-Context header must be percent-encoded JSON');
  return context.parse(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
}
