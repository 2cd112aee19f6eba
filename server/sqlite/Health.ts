import { statfsSync } from 'node:fs';
import type { Connection } from './Connection.ts';

/** A small write can still succeed on a full disk, in space that the log has used before. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;
/** Reading every page holds up all requests, so it takes at most this share of the time. */
const SCAN_SHARE = 0.002;

/** Whether a database is whole, and has room to grow. */
export class Health {
  readonly #db: Connection;
  readonly #folder: string;
  #nextScanAt = 0;

  constructor(db: Connection, folder: string) {
    this.#db = db;
    this.#folder = folder;
  }

  /** Throws what is wrong. */
  check(): void {
    const { bavail, bsize } = statfsSync(this.#folder);
    if (bavail * bsize < LEAST_FREE_BYTES) throw new Error('the disk is full');

    const start = performance.now();
    if (start >= this.#nextScanAt) {
      this.#db.scanForDamage();
      this.#nextScanAt = start + (performance.now() - start) / SCAN_SHARE;
    }
    if (this.#db.isDamaged) throw new Error('the database is damaged');
  }
}
