import { extname, join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Serves the built console, and its `index.html` for every path that may be one of its screens. */
export async function serveConsole(app: FastifyInstance, { root }: { root: string }): Promise<void> {
  const hashedFiles = join(root, 'assets') + sep;

  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    setHeaders: (reply, file) => {
      const isHashed = file.startsWith(hashedFiles);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.setNotFoundHandler((request, reply) =>
    isScreen(request) ? reply.sendFile('index.html') : reply.code(404).send({ message: 'Not found' }),
  );
}

function isScreen({ method, url }: FastifyRequest): boolean {
  const path = url.replace(/\?.*/, '');
  return ['GET', 'HEAD'].includes(method) && !extname(path) && !/^\/(api|assets)(\/|$)/.test(path);
}
