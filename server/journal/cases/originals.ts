/** Reading from the platform what cases keep, as the admin who asks and so with no more than their rights. */
import type { IncomingHttpHeaders } from 'node:http';
import { endpointOf, type ResourceName } from '../../../src/dataProvider/endpoints.ts';
import { createHttp } from '../../../src/dataProvider/http.ts';
import { REPORTS } from '../../../src/dataProvider/journal/reportFields.ts';
import { createReads, type Reads } from '../../../src/dataProvider/reads.ts';
import type { Row } from '../../../src/dataProvider/records.ts';
import type { Platform, PlatformReply } from '../../http/platform.ts';
import { readJson } from '../../http/readJson.ts';
import { credentialsOf } from '../Sessions.ts';
import type { Original } from './evidence.ts';

/** For all the reads of one request, so that it is answered before the console gives up on a write. */
const PATIENCE_MS = 10_000;

/** For whole lists, for which the console waits longer. */
const LIST_PATIENCE_MS = 50_000;

interface Post {
  recordId: string;
  name: string;
}

/** It lasts for one request. A platform that fails gives `undefined`, and never "gone". */
export class Originals {
  readonly #reads: Reads;
  readonly #signal = AbortSignal.timeout(PATIENCE_MS);

  constructor(platform: Platform, headers: IncomingHttpHeaders) {
    const read: typeof fetch = async (url, { signal } = {}) => {
      const call = { method: 'GET', url: url as string, headers: credentialsOf(headers) };
      const reply = await new Promise<PlatformReply>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(new Error('The platform took too long')));
        void platform.send(call).then(resolve);
      });
      return Response.json(readJson(reply.headers, reply.body) ?? null, { status: reply.status });
    };
    this.#reads = createReads(createHttp({ fetch: read, retryDelaysMs: [] }));
  }

  /** Those of them that are listed. */
  reports(keys: string[]): Promise<Row[] | undefined> {
    return this.#reads.getMany(REPORTS, { ids: keys, signal: this.#signal }).then(
      ({ data }) => data,
      () => undefined,
    );
  }

  /** By id, each with its replies. One is searched for by its name first, and several share a read of their list. */
  async posts(resource: ResourceName, posts: Post[]): Promise<Map<string, Original>> {
    const rows = await this.#rows(resource, posts).catch(() => undefined);
    const found = new Map<string, Original>();
    for (const id of new Set(rows && posts.map(({ recordId }) => recordId))) {
      const row = rows?.find((listed) => listed.id === id);
      found.set(id, row ? await this.#withReplies(resource, row).catch(() => undefined) : 'gone');
    }
    return found;
  }

  /** Every row of a list. Replies that take a call of their own are read only for `withReplies`. */
  async list(resource: ResourceName, withReplies: string[]): Promise<Row[] | undefined> {
    const signal = AbortSignal.timeout(LIST_PATIENCE_MS);
    try {
      const rows: Row[] = [];
      for (const row of (await this.#reads.getAll(resource, { signal })).data)
        rows.push(withReplies.includes(row.id) ? await this.#withReplies(resource, row, signal) : row);
      return rows;
    } catch {
      return undefined;
    }
  }

  async #rows(resource: ResourceName, posts: Post[]): Promise<Row[]> {
    const signal = this.#signal;
    const ids = [...new Set(posts.map(({ recordId }) => recordId))];
    if (ids.length > 1) return (await this.#reads.getMany(resource, { ids, signal })).data;
    const record = { id: ids[0] ?? '', [endpointOf(resource).searchBy ?? 'name']: posts[0]?.name };
    const { data } = await this.#reads.reread(resource, { record, signal });
    return data ? [data] : [];
  }

  async #withReplies(resource: ResourceName, row: Row, signal = this.#signal): Promise<Row> {
    if (!endpointOf(resource).replies) return row;
    const { data } = await this.#reads.getReplies(resource as 'alumni-posts', {
      id: row.id,
      signal,
    });
    return { ...row, replies: data };
  }
}
