import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { apiPath } from '../../http/apiPath.ts';
import { Refusal } from '../../http/errors.ts';
import { carriesCopy, CONTEXT_HEADER, OF_THE_BODY } from '../../http/journalContext.ts';
import type { Platform, PlatformReply } from '../../http/platform.ts';
import { isWrite } from '../../http/sameOrigin.ts';
import type { UnderWay } from '../../http/UnderWay.ts';
import { parseFields, type Fields } from '../fields.ts';
import type { Sessions } from '../Sessions.ts';
import { isSessionCall } from './calls.ts';
import { readContext } from './context.ts';
import { toIntent } from './intent.ts';
import type { Recorder } from './Recorder.ts';

const MAX_BODY_BYTES = 4 * 1024 * 1024;
/** True of one connection, and not of the call. */
const FRAMING = /^(connection|keep-alive|transfer-encoding|content-length|expect|accept-encoding)$/;

interface Parts {
  platform: Platform;
  sessions: Sessions;
  recorder: Recorder;
  underWay: UnderWay;
}

/** Answers admins' writes to `/api` itself, by way of the recorder. All else goes on to the API. */
export function interceptWrites(
  app: FastifyInstance,
  { platform, sessions, recorder, underWay }: Parts,
): void {
  app.addHook('onRequest', (request, reply, done) => {
    const path = isWrite(request) ? apiPath(request.url) : undefined;
    if (path === undefined) return done();
    // The request goes no further, unless it is to be answered with an error.
    if (!isSessionCall(path)) return void underWay.track(relay(request, reply, path)).catch(done);
    reply.raw.once('close', () => sessions.forget(request.headers));
    done();
  });

  async function relay(request: FastifyRequest, reply: FastifyReply, path: string): Promise<void> {
    const { method, url } = request;
    const { [CONTEXT_HEADER]: header, ...headers } = request.headers;
    // On its way the address is parsed as a URL, which must not make it another call than is recorded.
    if (apiPath(new URL(url, 'http://site').pathname) !== path) {
      throw new Refusal(400, 'That is not an address of the API');
    }
    // Read first: a closing tab may drop its connection, and an unread body with it.
    const body = await readBody(request);
    const hasCopy = carriesCopy(request);
    const send = (): Promise<PlatformReply> =>
      platform.send({
        method,
        url,
        headers: without(headers, hasCopy ? OF_THE_BODY : undefined),
        body: hasCopy || body.length === 0 ? undefined : body,
      });

    const caller = await sessions.identify(headers);
    if (typeof caller === 'string') return answer(reply, await send());

    // An admin who may not see the journal gets no conflict from it, and puts no words in it.
    const context = caller.isApproved && header !== undefined ? readContext(String(header)) : {};
    const fields = readFields(headers, body);
    const copy = caller.isApproved && hasCopy ? fields.copy : undefined;
    const intent = toIntent({ method, path, fields, context, copy });
    const recorded = await recorder.record({ caller, intent, view: context, send });

    if (recorded.reply.status === 401) sessions.forget(headers);
    if (caller.isApproved) reply.header('journal-entry', recorded.entryId);
    return answer(reply, recorded.reply);
  }
}

async function answer(reply: FastifyReply, { status, headers, body }: PlatformReply): Promise<void> {
  await reply.code(status).headers(without(headers)).send(body);
}

function without(headers: IncomingHttpHeaders, also?: RegExp): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !FRAMING.test(name) && !also?.test(name)),
  );
}

async function readBody({ raw, headers }: FastifyRequest): Promise<Buffer> {
  const refuseOver = (size: number): void => {
    if (size <= MAX_BODY_BYTES) return;
    // The rest is read and dropped, or its sender would not get the answer.
    raw.resume();
    throw new Refusal(413, 'A change, with its copy, can be at most 4 MB');
  };
  refuseOver(Number(headers['content-length'] ?? 0));

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) break;
    chunks.push(chunk);
  }
  refuseOver(size);
  return Buffer.concat(chunks);
}

function readFields(headers: IncomingHttpHeaders, body: Buffer): Fields {
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  const text = body.toString();
  return isForm ? Object.fromEntries(new URLSearchParams(text)) : (parseFields(text) ?? {});
}
