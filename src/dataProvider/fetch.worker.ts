export interface Asked {
  url: string;
  init: Omit<RequestInit, 'signal'>;
}

/** Undefined when there was no answer. */
export type Answered = { status: number; headers: [string, string][]; body: ArrayBuffer } | undefined;

async function answer({ url, init }: Asked, signal: AbortSignal): Promise<Answered> {
  const response = await fetch(url, { ...init, signal });
  const headers: [string, string][] = [];
  response.headers.forEach((value, name) => headers.push([name, value]));
  return { status: response.status, headers, body: await response.arrayBuffer() };
}

const underWay = new Map<number, AbortController>();

/** A message without a call gives up the call of that id. */
self.onmessage = async ({ data: [id, asked] }: MessageEvent<[number, Asked?]>) => {
  if (!asked) return underWay.get(id)?.abort();
  const controller = new AbortController();
  underWay.set(id, controller);
  const answered = await answer(asked, controller.signal).catch(() => undefined);
  underWay.delete(id);
  self.postMessage([id, answered], { transfer: answered ? [answered.body] : [] });
};
self.postMessage([]);
