import type { FastifyPluginCallback } from 'fastify';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import { getWatch, postTestAlert, putAlertChoices } from '../../watch/routes.ts';
import type { Caller } from '../caller.ts';
import type { Sessions } from '../Sessions.ts';
import type { Handler, Services } from './call.ts';
import { getCases, putCase } from './cases.ts';
import {
  getAdmins,
  getEntry,
  getHistory,
  getJob,
  getSummary,
  putEntryReason,
  putJobReason,
} from './history.ts';
import { answerPoll } from './live.ts';
import { getNotes, postNote } from './notes.ts';

type Route = [method: 'GET' | 'POST' | 'PUT', path: string, handler: Handler, onlyFor?: Caller['role']];

export const ROUTES: Route[] = [
  ['GET', '/history', getHistory],
  ['GET', '/entries/:id', getEntry],
  ['PUT', '/entries/:id/reason', putEntryReason],
  ['GET', '/jobs/:id', getJob],
  ['PUT', '/jobs/:id/reason', putJobReason],
  ['GET', '/summary', getSummary],
  ['GET', '/admins', getAdmins],
  ['GET', '/notes', getNotes],
  ['POST', '/notes', postNote],
  ['GET', '/cases', getCases, 'collegeAdmin'],
  ['PUT', '/cases/:id', putCase, 'collegeAdmin'],
  ['POST', '/live', answerPoll],
  ['GET', '/watch', getWatch, 'collegeAdmin'],
  ['PUT', '/watch/choices', putAlertChoices, 'collegeAdmin'],
  ['POST', '/watch/test', postTestAlert, 'collegeAdmin'],
];

/** Room for a note well past its limit, so that it is refused in words that name the limit. */
const BODY_LIMIT = 256 * 1024;

/** The journal's own routes, as a plugin to mount at `/journal`. */
export function journalRoutes(services: Services, sessions: Sessions): FastifyPluginCallback {
  return (app, _options, done) => {
    app.decorateRequest('caller', null);
    for (const [method, url, handler, onlyFor] of ROUTES) {
      app.route<{ Params: { id: string } }>({
        method,
        url,
        bodyLimit: BODY_LIMIT,
        // Before the body is read.
        onRequest: async (request, reply) => {
          reply.header('cache-control', 'no-store');
          const caller = await sessions.identify(request.headers);
          if (caller === 'signedOut') throw new Refusal(401, phrase('journal.signIn'));
          if (caller === 'noAdmin' || !caller.isApproved || (onlyFor && caller.role !== onlyFor)) {
            throw new Refusal(403, phrase('journal.notAllowed'));
          }
          request.setDecorator('caller', caller);
        },
        handler: (request) => {
          const { params, query, body } = request;
          const caller = request.getDecorator<Caller>('caller');
          return handler({ ...services, caller, id: params.id, query, body });
        },
      });
    }
    done();
  };
}
