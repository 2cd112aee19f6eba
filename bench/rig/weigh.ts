import type { CDPSession } from '@playwright/test';

export type Weight = Record<'heapKb' | 'dataKb' | 'nodes' | 'listeners', number>;

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [types: string[], ...others: unknown[]] } };
  /** Each node's fields, end to end. The first is its type. */
  nodes: number[];
}

/** The engine's and the browser's own, which grow as code gets hot and history gets longer. */
const NOT_DATA = new Set(['code', 'object shape', 'hidden', 'native', 'synthetic']);

/** What a page holds on to after a forced collection. */
export async function weigh(cdp: CDPSession): Promise<Weight> {
  await cdp.send('HeapProfiler.collectGarbage');
  const { snapshot, nodes } = await takeSnapshot(cdp);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const sizeAt = fields.indexOf('self_size');
  let dataBytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!NOT_DATA.has(types[nodes[at]!]!)) dataBytes += nodes[at + sizeAt]!;
  }

  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const dom = await cdp.send('Memory.getDOMCounters');
  return {
    heapKb: usedSize / 1000,
    dataKb: dataBytes / 1000,
    nodes: dom.nodes,
    listeners: dom.jsEventListeners,
  };
}

async function takeSnapshot(cdp: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join('')) as HeapSnapshot;
}
