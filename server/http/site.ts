import { resolve } from 'node:path';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyPluginAsync,
  type FastifyServerOptions,
  type onRequestHookHandler,
} from 'fastify';
import { phrase } from '../../src/dataProvider/messages.ts';
import { serveConsole } from './console.ts';
import { Refusal, sendError, StartupError } from './errors.ts';
import { reportHealth, type Monitored } from './health.ts';
import { connectPlatform, type Platform } from './platform.ts';
import { logRequests } from './requestLog.ts';
import { isWrite, refuseCrossOriginWrites } from './sameOrigin.ts';
import { addSecurityHeaders, forbidStoring } from './securityHeaders.ts';
import { UnderWay } from './UnderWay.ts';

export interface SiteOptions {
  /** Answers everything under `/api`. */
  api: FastifyPluginAsync;
  /** The server's own way to that API, if there is a shorter one than through its routes. */
  connect?: (log: FastifyBaseLogger) => Platform;
  consoleDir: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Runs before anything else answers, and may refuse the request. */
  guard?: onRequestHookHandler;
  journal?: SiteJournal | undefined;
  /** The call that the console is to approve students with, if not its own guess. */
  studentApproval?: string | undefined;
  /** Takes one line for each request. */
  log?: ((line: string) => void) | undefined;
}

/** What a site needs of the journal. */
export interface SiteJournal extends Monitored {
  /** Adds its routes, and steps in front of the API's writes. */
  mount(app: FastifyInstance, platform: Platform, underWay: UnderWay): Promise<void>;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

const APP_OPTIONS: FastifyServerOptions = {
  logger: { level: 'error', stream: process.stderr, serializers: { req: ({ method }) => ({ method }) } },
  bodyLimit: 64 * 1024,
  routerOptions: { maxParamLength: 1000 },
};

/** Longer than the console gives an upload. */
const UPLOAD_TIMEOUT_MS = 90_000;

/** Leaves time to exit within 10 s. */
const FINISH_WRITES_MS = 8000;

/** Serves the console and an API on one origin. Closing it first finishes the writes under way. */
export async function startSite(options: SiteOptions): Promise<RunningServer> {
  const { api, connect, consoleDir, host, port, guard, journal, log, studentApproval } = options;
  const underWay = new UnderWay();
  const app = Fastify({
    ...APP_OPTIONS,
    // A write's context travels in a header.
    http: { maxHeaderSize: 64 * 1024 },
    // Browsers hold spare connections open, which would keep a stopped server waiting.
    forceCloseConnections: true,
    requestTimeout: UPLOAD_TIMEOUT_MS,
  });
  const platform = connect?.(app.log) ?? (await connectPlatform(api, APP_OPTIONS));

  app.setErrorHandler(sendError);
  // Beneath Fastify, which answers a malformed address before any hook runs.
  if (log) app.server.prependListener('request', logRequests(log));
  app.addHook('onRequest', (request, reply, done) => {
    if (isWrite(request)) void underWay.track(new Promise((resolve) => reply.raw.once('close', resolve)));
    done();
  });
  app.addHook('preClose', () => underWay.finish(FINISH_WRITES_MS));
  app.addHook('onClose', () => platform.close());
  app.addHook('onRequest', addSecurityHeaders);
  app.addHook('onSend', forbidStoring);
  if (guard) app.addHook('onRequest', guard);
  app.addHook('onRequest', refuseCrossOriginWrites);

  if (journal) await journal.mount(app, platform, underWay);
  // Tells a tab that was opened while there was one.
  else app.all('/journal/*', () => Promise.reject(new Refusal(404, phrase('journal.absent'))));
  app.get('/healthz', reportHealth(platform, journal));
  await app.register(api, { prefix: '/api' });
  await app.register(serveConsole, {
    root: resolve(consoleDir),
    hasJournal: journal !== undefined,
    studentApproval,
  });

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
