/** Keeps the author of an anonymous report from leaving this server. What cannot be cleaned is not passed on. */
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { phrase } from '../../src/dataProvider/messages.ts';
import { jsonReply } from '../http/platform.ts';
import { readJson } from '../http/readJson.ts';
import { readWhole, type Answer } from './answer.ts';
import { without } from './headers.ts';

/** These describe the body as it came, so a guess at the author could be tested against them. */
const OF_THE_ORIGINAL = /^(etag|(.*-)?digest|content-(length|encoding|md5))$/;

/** `path` is what `apiPath` gives. */
export function isReports(path: string): boolean {
  return /^\/collegeadmin\/reports\b/i.test(path);
}

/** A part of the reply could not be cleaned, and "not modified" would bring back a copy that never was. */
export function askingForWhole(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return { ...without(headers, /^(range|if-.*)$/), 'accept-encoding': 'gzip' };
}

export async function withoutAuthors(response: IncomingMessage): Promise<Answer> {
  const { statusCode: status = 502, headers } = response;
  const reply = readJson(headers, await readWhole(response));
  // A browser would follow a redirect to an address where nothing is removed.
  const isPassable = status >= 400 || (status < 300 && reply !== undefined);
  if (!isPassable) return jsonReply(502, phrase('oddReports'));
  const json =
    reply === undefined
      ? ''
      : JSON.stringify(reply, (key, value: unknown) => (key === 'createdBy' ? undefined : value));
  return { status, headers: without(headers, OF_THE_ORIGINAL), body: Buffer.from(json) };
}
