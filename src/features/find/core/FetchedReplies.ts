import { endpointOf } from '../../../dataProvider/endpoints.ts';
import { isGone } from '../../../dataProvider/errors.ts';
import type { Reads } from '../../../dataProvider/reads.ts';
import type { Reply, Row } from '../../../dataProvider/records.ts';
import { keyOf, type Target } from '../../../views/writes/write.ts';

/** Longer than a list's, because reading them again takes a call for each post. */
const FRESH_FOR_MS = 10 * 60_000;
const CALLS_AT_ONCE = 4;

export const sentRepliesOf = ({ replies }: Row): Reply[] =>
  Array.isArray(replies) ? (replies as Reply[]) : [];

/** Replies that are listed by id alone have no text. */
const needsCall = ({ declaration, row }: Target): boolean =>
  endpointOf(declaration.name).replies !== undefined &&
  (!row.replies || sentRepliesOf(row).some(({ replyText }) => replyText === ''));

/** The replies that a list does not send with its rows. */
export class FetchedReplies {
  readonly #api: Pick<Reads, 'getReplies'>;
  readonly #byPost = new Map<string, { replies: Reply[]; at: number }>();

  constructor(api: Pick<Reads, 'getReplies'>) {
    this.#api = api;
  }

  /** As far as they are known. */
  of(post: Target): Reply[] {
    return needsCall(post) ? (this.#byPost.get(keyOf(post))?.replies ?? []) : sentRepliesOf(post.row);
  }

  isDue(post: Target): boolean {
    return needsCall(post) && Date.now() - (this.#byPost.get(keyOf(post))?.at ?? -Infinity) >= FRESH_FOR_MS;
  }

  /** Makes every post due. What is known stays until it has been read again. */
  expire(): void {
    for (const known of this.#byPost.values()) known.at = -Infinity;
  }

  /** It stops at the first failure, and keeps what has come by then. */
  async fetch(
    posts: readonly Target[],
    signal: AbortSignal,
    onProgress: (read: number) => void,
  ): Promise<void> {
    const waiting = posts.toReversed();
    let read = 0;
    const work = async (): Promise<void> => {
      try {
        for (let post; !signal.aborted && (post = waiting.pop()); onProgress(++read)) {
          this.#byPost.set(keyOf(post), { replies: await this.#call(post, signal), at: Date.now() });
        }
      } finally {
        waiting.length = 0;
      }
    };
    const workers = Array.from({ length: CALLS_AT_ONCE }, work);
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }

  async #call({ declaration, row }: Target, signal: AbortSignal): Promise<Reply[]> {
    try {
      return (await this.#api.getReplies(declaration.name as 'alumni-posts', { id: row.id, signal })).data;
    } catch (error) {
      // The post has been deleted since its list was read.
      if (isGone(error)) return [];
      throw error;
    }
  }
}
