import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { apiPath } from '../../http/apiPath.ts';
import { Refusal } from '../../http/errors.ts';
import { carriesCopy, CONTEXT_HEADER, OF_THE_BODY } from '../../http/journalContext.ts';
import type { Platform, PlatformReply } from '../../http/platform.ts';
import { isWrite } from '../../http/sameOrigin.ts';
import type { UnderWay } from '../../http/UnderWay.ts';
import type { Sessions } from '../Sessions.ts';
import { Bodies, hasSmallBody, readFields } from './Bodies.ts';
import { findCall, isSessionCall, type Route } from './calls.ts';
import { readContext } from './context.ts';
import { toIntent } from './intent.ts';
import type { Recorder } from './Recorder.ts';

/** True of one connection, and not of the call. */
const FRAMING = /^(connection|keep-alive|transfer-encoding|content-length|expect|accept-encoding)$/;

interface Parts {
  platform: Platform;
  sessions: Sessions;
  recorder: Recorder;
  underWay: UnderWay;
  routes: Route[];
}

/** Answers admins' writes to `/api` itself, by way of the recorder. All else goes on to the API. */
export function interceptWrites(
  app: FastifyInstance,
  { platform, sessions, recorder, underWay, routes }: Parts,
): void {
  const bodies = new Bodies();

  app.addHook('onRequest', (request, reply, done) => {
    const path = isWrite(request) ? apiPath(request.url) : undefined;
    if (path === undefined) return done();
    if (isSessionCall(path)) {
      reply.raw.once('close', () => sessions.forget(request.headers));
      return done();
    }
    underWay.track(intercept(request, reply, path)).then((isAnswered) => isAnswered || done(), done);
  });

  /** Says whether it has answered the request. A member's large write is left to stream past. */
  async function intercept(request: FastifyRequest, reply: FastifyReply, path: string): Promise<boolean> {
    const { url, headers, raw } = request;
    // On its way the address is parsed as a URL, which must not make it another call than is recorded.
    if (apiPath(new URL(url, 'http://site').pathname) !== path)
      throw new Refusal(400, phrase('notApiAddress'));

    // A small body is read first, as a closing tab may drop its connection. Only an admin's large one is held at all.
    const sender = hasSmallBody(headers) ? undefined : await sessions.identify(headers);
    if (sender === 'signedOut') throw new Refusal(401, phrase('journal.signIn'));
    if (sender === 'noAdmin') return false;
    await bodies.hold(raw, (body) => relay(request, reply, path, body));
    return true;
  }

  async function relay(
    request: FastifyRequest,
    reply: FastifyReply,
    path: string,
    body: Buffer,
  ): Promise<void> {
    const { method, url } = request;
    const { [CONTEXT_HEADER]: header, ...headers } = request.headers;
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
    const call = findCall(routes, method, path, context);
    const intent = toIntent({
      call,
      context,
      fields: readFields(headers, body),
      keepsCopy: caller.isApproved && hasCopy,
    });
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
