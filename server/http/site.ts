import { resolve } from 'node:path';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance, type FastifyPluginAsync } from 'fastify';
import { serveConsole } from './console.ts';
import { sendError, StartupError } from './errors.ts';
import { refuseCrossOriginWrites } from './sameOrigin.ts';

export interface SiteOptions {
  /** Answers everything under `/api`. */
  api: FastifyPluginAsync;
  consoleDir: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

const CONTENT_SECURITY_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // Emotion writes its styles into the page.
  styleSrc: ["'self'", "'unsafe-inline'"],
  // The spreadsheet libraries zip large files in a worker made from a blob.
  workerSrc: ["'self'", 'blob:'],
  // A platform may keep its users' pictures anywhere.
  imgSrc: ["'self'", 'http:', 'https:', 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** Serves the console and an API on one origin. */
export async function startSite({ api, consoleDir, host, port }: SiteOptions): Promise<RunningServer> {
  const app = Fastify({
    logger: { level: 'error', stream: process.stderr },
    bodyLimit: 64 * 1024,
    // Browsers hold spare connections open, which would keep a stopped server waiting.
    forceCloseConnections: true,
  });

  app.setErrorHandler(sendError);
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    // This server speaks plain HTTP. HSTS belongs to whatever adds TLS.
    strictTransportSecurity: false,
  });
  app.addHook('onRequest', refuseCrossOriginWrites);
  await app.register(api, { prefix: '/api' });
  await app.register(serveConsole, { root: resolve(consoleDir) });

  return { url: await listen(app, host, port), close: () => app.close() };
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  await app.ready();
  try {
    return await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Choose another with --port or PORT.`
        : `Cannot listen on ${host}, port ${port}: ${message}`,
    );
  }
}
