const FIRST_REST_MS = 1000;

interface Pace {
  /** While a resource keeps changing, the rests between its reads double up to this. */
  longestRestMs?: number;
  /** While this is so, reads are put off until `resume`. */
  isPaused?: () => boolean;
}

/**
 * Runs one refresh of each resource at a time, and one more if it changed meanwhile. A colleague's job changes a
 * list at every beat, and a long read that began again each time would never end.
 */
export class Refresher {
  private readonly changed = new Set<string>();
  private readonly underWay = new Set<string>();
  private readonly read: (resource: string) => Promise<unknown>;
  private readonly pace: Pace;

  constructor(read: (resource: string) => Promise<unknown>, pace: Pace = {}) {
    this.read = read;
    this.pace = pace;
  }

  refresh(resource: string): void {
    this.changed.add(resource);
    this.resume();
  }

  resume(): void {
    for (const resource of this.changed) if (!this.underWay.has(resource)) void this.catchUp(resource);
  }

  private async catchUp(resource: string): Promise<void> {
    const { longestRestMs = 0, isPaused } = this.pace;
    this.underWay.add(resource);
    for (let rest = FIRST_REST_MS; !isPaused?.() && this.changed.delete(resource); rest *= 2) {
      await this.read(resource);
      await new Promise((resolve) => setTimeout(resolve, Math.min(rest, longestRestMs)));
    }
    this.underWay.delete(resource);
  }
}
