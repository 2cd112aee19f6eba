import { useRef, useState, type PointerEvent } from 'react';
import type { Entry } from '../../dataProvider/journal/entries.ts';
import { useChangesByOthers } from '../../hooks/teamwork.ts';
import { useOnWrites } from '../writes/useOnWrites.ts';

interface Hold<Item> {
  view: string;
  /** The rows down to the one under the pointer. */
  rows: Item[];
  /** What colleagues have done meanwhile, by the record's id. */
  entries: Map<string, Entry>;
}

export interface SteadyRows<Item> {
  rows: Item[] | undefined;
  /** For a row that only keeps its place: the colleague's write that took it off the list. */
  takenOffBy: (id: string) => Entry | undefined;
  /** For the `tbody`. */
  pointer: { onPointerOver: (event: PointerEvent) => void; onPointerLeave: () => void };
}

/** The held rows in their places and as they are now, and then those that follow them. */
function around<Item extends { id: string }>(held: Item[], rows: Item[]): Item[] {
  const now = new Map(rows.map((row) => [row.id, row]));
  const heldIds = new Set(held.map(({ id }) => id));
  const following = rows.slice(rows.findLastIndex(({ id }) => heldIds.has(id)) + 1);
  // No longer than the page is, so that the pager stays put as well.
  return [...held.map((row) => now.get(row.id) ?? row), ...following].slice(
    0,
    Math.max(held.length, rows.length),
  );
}

/**
 * Keeps a colleague's change from moving the row under the pointer. That row and those above it stay where they
 * are until the pointer leaves the table, `view` changes, or the admin makes a change of their own.
 */
export function useSteadyRows<Item extends { id: string }>(
  rows: Item[] | undefined,
  view: string,
): SteadyRows<Item> {
  const pointedAt = useRef<HTMLTableRowElement>(null);
  const [hold, setHold] = useState<Hold<Item>>();
  if (hold && hold.view !== view) setHold(undefined);
  const shown = rows && hold ? around(hold.rows, rows) : rows;

  useChangesByOthers(({ entries }) => {
    const place = pointedAt.current?.isConnected ? pointedAt.current.sectionRowIndex : -1;
    if (!shown?.[place]) return;
    const held = shown.slice(0, Math.max(place + 1, hold?.rows.length ?? 0));
    const done = entries.filter(
      ({ outcome, recordId }) => outcome === 'done' && held.some(({ id }) => id === recordId),
    );
    setHold({
      view,
      rows: held,
      entries: new Map([...(hold?.entries ?? []), ...done.map((entry) => [entry.recordId, entry] as const)]),
    });
  });
  useOnWrites((written) => hold && written.some(({ write }) => !write.job) && setHold(undefined));

  return {
    rows: shown,
    takenOffBy: (id) => (hold && !rows?.some((row) => row.id === id) ? hold.entries.get(id) : undefined),
    pointer: {
      onPointerOver: ({ target }) =>
        void (pointedAt.current = (target as Element).closest('tr') ?? pointedAt.current),
      onPointerLeave() {
        pointedAt.current = null;
        if (hold) setHold(undefined);
      },
    },
  };
}
