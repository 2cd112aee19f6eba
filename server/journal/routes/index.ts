import type { FastifyPluginCallback } from 'fastify';
import { Refusal } from '../../http/errors.ts';
import type { Caller } from '../caller.ts';
import type { Sessions } from '../Sessions.ts';
import { caseRoutes } from './cases.ts';
import { historyRoutes } from './history.ts';
import { liveRoutes } from './live.ts';
import { noteRoutes } from './notes.ts';
import type { Route, Services } from './route.ts';

/** Room for a note well past its limit, so that it is refused in words that name the limit. */
const BODY_LIMIT = 1024 * 1024;

export const ROUTES: [roles: Caller['role'][], routes: Route[]][] = [
  [
    ['superAdmin', 'collegeAdmin'],
    [...historyRoutes, ...noteRoutes, ...liveRoutes],
  ],
  [['collegeAdmin'], caseRoutes],
];

/** The journal's own routes, as a plugin to mount at `/journal`. */
export function journalRoutes(services: Services, sessions: Sessions): FastifyPluginCallback {
  return (app, _options, done) => {
    app.decorateRequest('caller', null);
    for (const [roles, routes] of ROUTES) {
      for (const [method, url, handler] of routes) {
        app.route<{ Params: { id: string } }>({
          method,
          url,
          bodyLimit: BODY_LIMIT,
          // Before the body is read.
          onRequest: async (request, reply) => {
            reply.header('cache-control', 'no-store');
            const caller = await sessions.identify(request.headers);
            if (caller === 'signedOut') throw new Refusal(401, 'Please sign in');
            if (caller === 'noAdmin' || !caller.isApproved || !roles.includes(caller.role)) {
              throw new Refusal(403, 'Your account may not see this');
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
    }
    done();
  };
}
