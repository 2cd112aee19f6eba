import type { Row } from './records.ts';

const KEPT_FOR_MS = 5 * 60_000;

interface Asked {
  /** Names the rows: the list, its query, and how many writes had ended. */
  source: string;
  /** Names what is wanted of them: the page, the order, and the conditions. */
  cut: string;
}

/** A whole list, kept so that another page or order of it needs no call. Asking for the same again refreshes it. */
export class LastRead {
  #kept: (Asked & { rows: Row[]; readAt: number }) | undefined;

  async rows(asked: Asked, read: () => Promise<Row[]>): Promise<Row[]> {
    const kept = this.#kept;
    if (kept?.source === asked.source && kept.cut !== asked.cut && Date.now() - kept.readAt < KEPT_FOR_MS) {
      kept.cut = asked.cut;
      return kept.rows;
    }
    this.#kept = undefined;
    const rows = await read();
    this.#kept = { ...asked, rows, readAt: Date.now() };
    return rows;
  }
}
