import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest } from 'fastify';
import type { Role, User } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { authRoutes } from './auth.ts';
import type { Call, Storage } from './call.ts';
import { FORM_LIMITS } from './profile.ts';
import { anyAdminRoutes, collegeAdminRoutes, superAdminRoutes, type Route } from './routes.ts';
import { signedInUser } from './sessions.ts';

/** The local API, as a plugin to mount at `/api`. */
export function localApi(storage: Storage): FastifyPluginAsync {
  return async (app) => {
    await app.register(cookie);
    await app.register(multipart, { limits: FORM_LIMITS });
    await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
    app.addHook('onRequest', (_request, reply, done) => {
      reply.header('cache-control', 'no-store');
      done();
    });

    await app.register(authRoutes, storage);
    await app.register(signedInRoutes, storage);
  };
}

async function signedInRoutes(app: FastifyInstance, { db, uploadsDir }: Storage): Promise<void> {
  const adminOf = (request: FastifyRequest): User => request.getDecorator<User>('admin');

  // Both checks are `onRequest` hooks, so that a refused call's body is never read.
  app.decorateRequest('admin', null);
  app.addHook('onRequest', async (request) => {
    const admin = await signedInUser(db, request);
    if (!admin) throw new Refusal(401, 'Please sign in');
    request.setDecorator('admin', admin);
  });

  function allow(roles: Role[], routes: Route[]): void {
    for (const [method, url, handler] of routes) {
      app.route({
        method,
        url,
        onRequest: (request, _reply, done) => {
          const isAllowed = roles.includes(adminOf(request).role);
          done(isAllowed ? undefined : new Refusal(403, 'Your role may not do this'));
        },
        handler: (request: Call['request']) => handler({ db, uploadsDir, request, admin: adminOf(request) }),
      });
    }
  }

  allow(['superAdmin', 'collegeAdmin'], anyAdminRoutes);
  allow(['superAdmin'], superAdminRoutes);
  allow(['collegeAdmin'], collegeAdminRoutes);

  await app.register(fastifyStatic, {
    root: uploadsDir,
    prefix: '/uploads',
    // A new picture gets a new name.
    setHeaders: (reply) => {
      reply.header('cache-control', 'private, max-age=31536000, immutable');
    },
  });
}
