import { toAnswer, type Answer } from './answer.ts';

export interface Asked {
  url: string;
  init: Omit<RequestInit, 'signal'>;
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
    .catch(() => undefined);
  underWay.delete(id);
  self.postMessage([id, answered]);
};
self.postMessage([]);
