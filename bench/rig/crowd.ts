import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { STATS_API, STUDENTS_API } from './Site.ts';

const POLL_MS = 1500;

export interface Member {
  cookie: string;
  /** The students that this admin decides. */
  ids: string[];
}

interface Reply {
  body: string;
  position: number;
}

export interface CrowdSample {
  callsPerSecond: number;
  times: number[];
  errors: number;
}

/**
 * Admins who all connect at once and never pause: a page, a search, the counts, a decision. With a journal they also
 * poll it as the console does, which is not counted as throughput.
 */
export async function runCrowd(
  url: string,
  crowd: Member[],
  ms: number,
  hasJournal: boolean,
): Promise<CrowdSample> {
  const agent = new Agent({ keepAlive: true });
  const start = performance.now();
  const isOver = (): boolean => performance.now() - start >= ms;
  const times: number[] = [];
  let errors = 0;

  async function call(method: string, path: string, headers: object, body?: object): Promise<Reply> {
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const options = { method, agent, headers: { ...headers, 'content-type': 'application/json' } };
        request(url + path, options, resolve)
          .on('error', reject)
          .end(JSON.stringify(body));
      });
      const reply = { body: await text(response), position: Number(response.headers['journal-position']) };
      if (response.statusCode !== 200) errors++;
      return reply;
    } catch {
      errors++;
      return { body: '{}', position: 0 };
    }
  }

  async function work({ cookie, ids }: Member): Promise<void> {
    async function timed(method: string, path: string, headers = {}, body?: object): Promise<number> {
      const sent = performance.now();
      const { position } = await call(method, `/api${path}`, { cookie, ...headers }, body);
      times.push(performance.now() - sent);
      return position;
    }
    for (let round = 0; !isOver(); round++) {
      const seen = await timed('GET', `${STUDENTS_API}?page=${1 + (round % 20)}&limit=10`);
      await timed('GET', `${STUDENTS_API}?page=1&limit=10&search=ra`);
      await timed('GET', STATS_API);
      const context = { resource: 'students', name: 'Asha Rao', before: { status: 'pending' }, seen };
      const headers = hasJournal ? { 'journal-context': encodeURIComponent(JSON.stringify(context)) } : {};
      await timed('PUT', `/collegeadmin/approve-alumni/${ids[round % ids.length]}`, headers, {
        status: 'approved',
      });
    }
  }

  async function poll({ cookie }: Member): Promise<void> {
    for (let since: number | undefined; !isOver(); await sleep(POLL_MS)) {
      const { body } = await call('POST', '/journal/live', { cookie }, { tab: 'tab', since });
      since = (JSON.parse(body) as { position?: number }).position;
    }
  }

  const polls = hasJournal ? crowd.map(poll) : [];
  await Promise.all(crowd.map(work));
  const callsPerSecond = (1000 * times.length) / (performance.now() - start);
  await Promise.all(polls);
  agent.destroy();
  return { callsPerSecond, times, errors };
}
