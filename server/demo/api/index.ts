import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest } from 'fastify';
import type { Role, User } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { urlOfImage } from '../uploads.ts';
import { authRoutes } from './auth.ts';
import type { Storage } from './call.ts';
import { maySeePicture } from './pictures.ts';
import { FORM_LIMITS } from './profile.ts';
import { anyAdminRoutes, collegeAdminRoutes, superAdminRoutes, type Route } from './routes.ts';
import { signedInAdmin } from './sessions.ts';

/** The local API, as a plugin to mount at `/api`. */
export function localApi(storage: Storage): FastifyPluginAsync {
  return async (app) => {
    await app.register(cookie);
    await app.register(multipart, { limits: FORM_LIMITS });
    // The quickest level, since a page of 1,000 rows takes longer to compress well than to send.
    await app.register(compress, {
      encodings: ['gzip'],
      zlibOptions: { level: 1 },
      // In one go. As a stream, such a page is copied once more and costs two thirds more CPU.
      syncThreshold: 1024 * 1024,
      globalDecompression: false,
    });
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
  app.addHook('onRequest', (request, _reply, done) => {
    request.setDecorator('admin', signedInAdmin(db, request));
    done();
  });

  function allow(roles: Role[], routes: Route[]): void {
    for (const [method, url, handler] of routes) {
      app.route<{ Params: { id: string } }>({
        method,
        url,
        onRequest: (request, _reply, done) => {
          const isAllowed = roles.includes(adminOf(request).role);
          done(isAllowed ? undefined : new Refusal(403, 'Your role may not do this'));
        },
        handler: (request, reply) => {
          reply.type('application/json; charset=utf-8');
          return handler({ db, uploadsDir, request, admin: adminOf(request) });
        },
      });
    }
  }

  allow(['superAdmin', 'collegeAdmin'], anyAdminRoutes);
  allow(['superAdmin'], superAdminRoutes);
  allow(['collegeAdmin'], collegeAdminRoutes);

  await app.register(fastifyStatic, { root: uploadsDir, serve: false, cacheControl: false });
  app.get<{ Params: { name: string } }>('/uploads/:name', (request, reply) => {
    const { name } = request.params;
    if (!maySeePicture({ db, admin: adminOf(request) }, urlOfImage(name))) {
      throw new Refusal(404, 'Picture not found');
    }
    // A new picture gets a new name. The next admin at this browser has another cookie.
    return reply
      .headers({ 'cache-control': 'private, max-age=31536000, immutable', vary: 'cookie' })
      .sendFile(name);
  });
}
