import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { phrase, toRefusalBody } from '../../src/dataProvider/messages.ts';

interface ConsoleOptions {
  root: string;
  hasJournal: boolean;
  studentApproval?: string | undefined;
}

/** Serves the built console, and its `index.html` for every path that may be one of its screens. */
export async function serveConsole(
  app: FastifyInstance,
  { root, hasJournal, studentApproval }: ConsoleOptions,
): Promise<void> {
  const hashedFiles = join(root, 'assets') + sep;

  async function sendPage(_request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const page = await readFile(join(root, 'index.html'), 'utf8').catch(() => undefined);
    if (page === undefined) return reply.code(404).send({ message: 'The console has not been built' });
    const told = studentApproval ? announce(page, 'student-approval', studentApproval) : page;
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(hasJournal ? announceJournal(told) : told);
  }

  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    setHeaders: (reply, file) => {
      const isHashed = file.startsWith(hashedFiles);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.get('/', sendPage);
  app.get('/index.html', sendPage);
  app.setNotFoundHandler((request, reply) =>
    isScreen(request) ? sendPage(request, reply) : reply.code(404).send(toRefusalBody(phrase('notFound'))),
  );
}

/** The console never probes for a setting: its page says so. */
function announce(page: string, name: string, content: string): string {
  const escaped = content.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return page.replace('</head>', () => `<meta name="campus-admin-${name}" content="${escaped}" /></head>`);
}

export const announceJournal = (page: string): string => announce(page, 'journal', 'on');

function isScreen({ method, url, headers }: FastifyRequest): boolean {
  const path = url.replace(/\?.*/, '');
  if (!['GET', 'HEAD'].includes(method) || /^\/(api|assets|journal)(\/|$)/.test(path)) return false;
  // A dot is no sign of a file in a screen's address, which may end in an email, or in what a person opens.
  return !extname(path) || path.startsWith('/dashboard/') || Boolean(headers.accept?.includes('text/html'));
}
