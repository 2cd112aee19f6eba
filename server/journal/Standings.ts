import type { IncomingHttpHeaders } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance, onSendHookHandler } from 'fastify';
import { calls } from '../../src/dataProvider/endpoints.ts';
import type { Json } from '../../src/dataProvider/values.ts';
import { apiPath } from '../http/apiPath.ts';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';
import { isWatchAccount } from '../watch/store/accounts.ts';
import { adminIdOf, toCaller } from './caller.ts';
import type { Sessions } from './Sessions.ts';
import { isAnyoneGone, saveAdmin, standingsOf, type Standing } from './store/admins.ts';
import type { Store } from './store/Store.ts';

/** Keeps who is an admin of which campus up to what the platform says of them. */
export class Standings {
  readonly #store: Store;
  readonly #commits: GroupCommit;

  constructor(store: Store, commits: GroupCommit) {
    this.#store = store;
    this.#commits = commits;
  }

  /** `user` is an answer of `/me`. */
  meet(user: Json): Promise<void> {
    const caller = toCaller(user);
    return this.#update(adminIdOf(user), (known) => {
      const elsewhere = known
        .filter(({ scope }) => scope !== caller?.scope)
        .map((standing): Standing => ({ ...standing, gone: 'moved' }));
      if (!caller || isWatchAccount(this.#store, caller.admin.email)) return elsewhere;

      const { scope, admin, isApproved } = caller;
      const here = known.find((standing) => standing.scope === scope);
      if (!isApproved) return here ? [...elsewhere, { ...here, gone: 'rejected' }] : elsewhere;
      // A session from before is no sign of a return, unless `/me` speaks of the very thing.
      const isStillGone = here?.gone === 'marked' || (here?.gone === 'rejected' && !user.status);
      return [...elsewhere, { scope, admin, gone: isStillGone ? here.gone : null }];
    });
  }

  /** Whoever signs in as an approved admin is back. It costs a call to `/me`, so only while someone has gone. */
  hearSignIns(app: FastifyInstance, sessions: Sessions): void {
    const welcome = async (headers: IncomingHttpHeaders): Promise<void> => {
      const caller = await sessions.identify(headers);
      if (typeof caller === 'string' || !caller.isApproved) return;
      await this.#update(caller.admin.id, (known) =>
        known.filter(({ scope }) => scope === caller.scope).map((standing) => ({ ...standing, gone: null })),
      );
    };
    const hear: onSendHookHandler = ({ method, url, headers }, reply, _payload, done) => {
      const isSignIn = method === 'POST' && apiPath(url)?.toLowerCase() === calls.signIn;
      if (!isSignIn || reply.statusCode >= 300 || !isAnyoneGone(this.#store)) return done();
      const cookies = [reply.getHeader('set-cookie') ?? []].flat().map((line) => String(line).split(';')[0]);
      welcome({ ...headers, cookie: cookies.join('; ') })
        .catch((error: Error) => app.log.error(error.message))
        .finally(() => done());
    };
    // A route's own hook runs last, after any that sets the cookie.
    app.addHook('onRoute', (route) => {
      if (route.url.startsWith('/api')) route.onSend = [route.onSend ?? [], hear].flat();
    });
  }

  /** Writes nothing where nothing changes, as this runs once a minute for each session. */
  async #update(adminId: string, decide: (known: Standing[]) => Standing[]): Promise<void> {
    const changes = (): Standing[] => {
      const known = standingsOf(this.#store, adminId);
      return decide(known).filter((standing) => !known.some((same) => isDeepStrictEqual(same, standing)));
    };
    if (changes().length === 0) return;
    const save = (): void => changes().forEach((standing) => saveAdmin(this.#store, standing, standing.gone));
    await this.#commits.commit(save, { needsFlush: false });
  }
}
