// Keeps all that could point to the author of an anonymous report from leaving this server. The answer is built anew
// from what is known to be safe, so a field or header that a platform adds is never passed on.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { endpointOf } from '../../src/dataProvider/endpoints.ts';
import { ApiError, WordedError } from '../../src/dataProvider/errors.ts';
import { phrase } from '../../src/dataProvider/messages.ts';
import { toServerPage, type ServerPage } from '../../src/dataProvider/paging.ts';
import { MAX_ROWS, readAll, TooManyRowsError } from '../../src/dataProvider/readAll.ts';
import { isServerId, type Row } from '../../src/dataProvider/records.ts';
import { reportMatches } from '../../src/dataProvider/reportSearch.ts';
import { object, text } from '../../src/dataProvider/values.ts';
import { Refusal } from '../http/errors.ts';
import { readJson } from '../http/readJson.ts';
import { readWhole, type Answer } from './answer.ts';
import { without } from './headers.ts';

const REPORTS = endpointOf('anonymous-reports');
const DEFAULT_LIMIT = 10;
/** How much text a search may hold at once. */
const MAX_SEARCHED_MB = 32;

interface ReportsCall {
  method: string;
  /** What `apiPath` gives. */
  meaning: string;
  query: string;
  headers: IncomingHttpHeaders;
}

type Ask = (path: string, headers: IncomingHttpHeaders) => Promise<IncomingMessage>;
type Query = Record<string, string | number>;

export const isAboutReports = (meaning: string): boolean => meaning.toLowerCase().startsWith(REPORTS.list);

export async function answerForReports(
  { method, meaning, query, headers }: ReportsCall,
  ask: Ask,
): Promise<Answer> {
  // A platform may have more calls there than the list, such as the reports of one user.
  if (!['GET', 'HEAD'].includes(method) || meaning.toLowerCase() !== REPORTS.list) {
    throw new Refusal(404, phrase('notFound'));
  }
  const asked = new URLSearchParams(query);
  const paging = pagingIn(asked);
  const search = text(asked.get('search'));
  const title = text(asked.get('title'));
  // A part of the reply could not be cleaned, and a body could hold a filter.
  const forWhole = {
    ...without(headers, /^(range|if-.*|content-.*|transfer-encoding)$/),
    'accept-encoding': 'gzip',
  };
  let cookies: string[] | undefined;

  async function readPage(ofPage: Query): Promise<ServerPage> {
    const sent = new URLSearchParams({ ...(ofPage as Record<string, string>), ...(title && { title }) });
    const response = await ask(REPORTS.list + (sent.size ? `?${sent}` : ''), forWhole);
    cookies = response.headers['set-cookie'] ?? cookies;
    return toPage(response);
  }

  try {
    const { rows, total, totalPages, isWhole } = await (search
      ? find(search, paging, readPage)
      : readPage(paging));
    const pagination = isWhole ? undefined : { totalItems: total, totalPages: totalPages ?? undefined };
    return {
      status: 200,
      headers: { 'content-type': 'application/json; charset=utf-8', 'set-cookie': cookies },
      body: Buffer.from(JSON.stringify({ data: rows.map(asSent), pagination })),
    };
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof WordedError)) throw error;
    throw new Refusal(502, error instanceof ApiError ? phrase('oddReports') : error.words);
  }
}

const pagingIn = (asked: URLSearchParams): { page?: number; limit?: number } =>
  Object.fromEntries(
    ['page', 'limit']
      .filter((key) => /^[1-9]\d{0,8}$/.test(asked.get(key) ?? ''))
      .map((key) => [key, Number(asked.get(key))]),
  );

async function toPage(response: IncomingMessage): Promise<ServerPage> {
  const { statusCode: status = 502, headers } = response;
  const reply = object(readJson(headers, await readWhole(response)));
  if (status >= 400 || reply.success === false) {
    const words = text(reply.message) || phrase('refusedWithStatus', { status });
    const retryAfter = headers['retry-after'];
    throw new Refusal(Math.max(status, 400), words, {}, retryAfter ? { 'retry-after': retryAfter } : {});
  }
  // A browser would follow a redirect to an address where nothing is removed.
  if (status >= 300) throw new Refusal(502, phrase('oddReports'));
  if (Array.isArray(reply.data) && reply.data.length > MAX_ROWS)
    throw new TooManyRowsError(reply.data.length);
  return toServerPage(reply, REPORTS, '');
}

/** The platform is never told the search. It may match the author too, and what it left out would tell as much. */
async function find(
  search: string,
  { page = 1, limit = DEFAULT_LIMIT }: { page?: number; limit?: number },
  readPage: (query: Query) => Promise<ServerPage>,
): Promise<ServerPage> {
  let size = 0;
  const all = await readAll(async (page, limit) => {
    const sent = await readPage({ page, limit });
    size += JSON.stringify(sent.rows).length;
    if (size > MAX_SEARCHED_MB * 1024 * 1024) {
      throw new Refusal(502, phrase('replyTooLarge', { megabytes: MAX_SEARCHED_MB }));
    }
    return sent;
  });
  const found = all.filter((report) => reportMatches(report, search));
  return {
    rows: found.slice((page - 1) * limit, page * limit),
    total: found.length,
    totalPages: Math.ceil(found.length / limit),
    isWhole: false,
  };
}

/** Reading these fields again changes nothing, so the console makes the same key for a report that has no id. */
const asSent = ({ id, ...fields }: Row): object => ({ ...(isServerId(id) && { _id: id }), ...fields });
