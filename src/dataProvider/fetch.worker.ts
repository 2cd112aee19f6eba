import { toAnswer, type Answer, type ListAsked } from './answer.ts';
import { withCleanRows } from './withCleanRows.ts';

export interface Asked {
  url: string;
  init: Omit<RequestInit, 'signal'>;
  list: ListAsked | undefined;
}

/** Undefined when there was no answer. */
export type Answered = Answer | undefined;

const underWay = new Map<number, AbortController>();

/** A message without a call gives up the call of that id. */
self.onmessage = async ({ data: [id, asked] }: MessageEvent<[number, Asked?]>) => {
  if (!asked) return underWay.get(id)?.abort();
  const controller = new AbortController();
  underWay.set(id, controller);
  const answered = await fetch(asked.url, { ...asked.init, signal: controller.signal })
    .then(toAnswer)
    .then((answer) => (asked.list ? withCleanRows(answer, asked.list) : answer))
    .catch(() => undefined);
  underWay.delete(id);
  self.postMessage([id, answered]);
};
self.postMessage([]);
