import type { FastifyPluginCallback } from 'fastify';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Platform } from '../../http/platform.ts';
import * as flags from '../../watch/flags/routes.ts';
import * as rosters from '../../watch/roster/routes.ts';
import { getWatch, postTestAlert, putAlertChoices } from '../../watch/routes.ts';
import type { Caller } from '../caller.ts';
import { Originals } from '../cases/originals.ts';
import { getCampuses } from '../figures/campuses.ts';
import { getTrends } from '../figures/trends.ts';
import { getRemovedAccounts } from '../remembered/accounts.ts';
import { getDeletedPosts } from '../remembered/posts.ts';
import type { Sessions } from '../Sessions.ts';
import { getAdmins, putAdminGone } from './admins.ts';
import type { Handler, Services } from './call.ts';
import * as cases from './cases.ts';
import { getEntry, getHistory, getJob, getSummary, putEntryReason, putJobReason } from './history.ts';
import { answerPoll } from './live.ts';
import { getNotes, postNote, putNoteWithdrawn } from './notes.ts';
import * as people from './people.ts';
import { getReadyReasons, putReadyReasons } from './readyReasons.ts';
import { getWarnings, postWarning, putWarningWithdrawn } from './warnings.ts';

export type Route = [
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  handler: Handler,
  onlyFor?: Caller['role'],
  bodyLimit?: number,
];

export const ROUTES: Route[] = [
  ['GET', '/history', getHistory],
  ['GET', '/entries/:id', getEntry],
  ['PUT', '/entries/:id/reason', putEntryReason],
  ['GET', '/jobs/:id', getJob],
  ['PUT', '/jobs/:id/reason', putJobReason],
  ['GET', '/summary', getSummary],
  ['GET', '/trends', getTrends, 'collegeAdmin'],
  ['GET', '/campuses', getCampuses, 'superAdmin'],
  ['GET', '/admins', getAdmins],
  ['PUT', '/admins/:id/gone', putAdminGone, 'collegeAdmin'],
  ['GET', '/notes', getNotes],
  ['POST', '/notes', postNote],
  ['PUT', '/notes/:id/withdrawn', putNoteWithdrawn],
  ['GET', '/ready-reasons', getReadyReasons],
  ['PUT', '/ready-reasons/:id', putReadyReasons],
  ['GET', '/warnings', getWarnings, 'collegeAdmin'],
  ['POST', '/warnings', postWarning, 'collegeAdmin'],
  ['PUT', '/warnings/:id/withdrawn', putWarningWithdrawn, 'collegeAdmin'],
  ['GET', '/cases', cases.getReportCases, 'collegeAdmin'],
  ['PUT', '/cases/:id', cases.putReportCase, 'collegeAdmin'],
  ['GET', '/case-files', cases.getCases, 'collegeAdmin'],
  ['POST', '/case-files', cases.postCase, 'collegeAdmin'],
  ['PUT', '/case-files', cases.putOwners, 'collegeAdmin'],
  ['GET', '/case-files/:id', cases.getCase, 'collegeAdmin'],
  ['PUT', '/case-files/:id', cases.putCase, 'collegeAdmin'],
  ['POST', '/case-files/:id/check', cases.postCheck, 'collegeAdmin'],
  ['POST', '/case-files/:id/take', cases.postTake, 'collegeAdmin'],
  ['POST', '/case-exports', cases.postExport, 'collegeAdmin'],
  ['GET', '/case-categories', cases.getCategories, 'collegeAdmin'],
  ['POST', '/case-categories', cases.postCategory, 'collegeAdmin'],
  ['PUT', '/case-categories/:id', cases.putCategory, 'collegeAdmin'],
  ['DELETE', '/case-categories/:id', cases.removeCategory, 'collegeAdmin'],
  ['POST', '/person-data', people.postPersonData, 'collegeAdmin'],
  ['POST', '/erasure-plans', people.postErasurePlan, 'collegeAdmin'],
  ['GET', '/erasures', people.getErasures, 'collegeAdmin'],
  ['POST', '/erasures', people.postErasure, 'collegeAdmin'],
  ['POST', '/erasures/:id/finish', people.postErasureFinish, 'collegeAdmin'],
  ['POST', '/live', answerPoll],
  ['GET', '/watchlist', flags.getWatchlist, 'collegeAdmin'],
  ['POST', '/watchlist', flags.postEntry, 'collegeAdmin'],
  ['POST', '/watchlist/many', flags.postEntries, 'collegeAdmin'],
  ['PUT', '/watchlist/:id', flags.putEntry, 'collegeAdmin'],
  ['DELETE', '/watchlist/:id', flags.deleteEntry, 'collegeAdmin'],
  ['GET', '/flags', flags.getFlags, 'collegeAdmin'],
  ['PUT', '/flags/:id', flags.putFlag, 'collegeAdmin'],
  ['GET', '/removed-accounts', getRemovedAccounts, 'collegeAdmin'],
  ['GET', '/deleted-posts', getDeletedPosts, 'collegeAdmin'],
  ['GET', '/rosters', rosters.getRosters, 'collegeAdmin'],
  ['POST', '/rosters', rosters.postRoster, 'collegeAdmin', rosters.ROSTER_BODY_LIMIT],
  ['GET', '/rosters/:id', rosters.getRoster, 'collegeAdmin'],
  ['PUT', '/rosters/:id', rosters.putRoster, 'collegeAdmin'],
  ['DELETE', '/rosters/:id', rosters.deleteRoster, 'collegeAdmin'],
  ['GET', '/watch', getWatch, 'collegeAdmin'],
  ['PUT', '/watch/choices', putAlertChoices, 'collegeAdmin'],
  ['POST', '/watch/test', postTestAlert, 'collegeAdmin'],
];

/** Room for a note well past its limit, so that it is refused in words that name the limit. */
const BODY_LIMIT = 256 * 1024;

/** The journal's own routes, as a plugin to mount at `/journal`. */
export function journalRoutes(
  routes: Route[],
  services: Services,
  sessions: Sessions,
  platform: Platform,
): FastifyPluginCallback {
  return (app, _options, done) => {
    app.decorateRequest('caller', null);
    for (const [method, url, handler, onlyFor, bodyLimit = BODY_LIMIT] of routes) {
      app.route<{ Params: { id: string } }>({
        method,
        url,
        bodyLimit,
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
          const { params, query, body, headers } = request;
          const caller = request.getDecorator<Caller>('caller');
          const originals = (): Originals => new Originals(platform, headers);
          return handler({ ...services, caller, id: params.id, query, body, originals });
        },
      });
    }
    done();
  };
}
