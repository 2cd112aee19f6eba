/**
 * Runs one refresh of each resource at a time, and one more if it changed meanwhile. A colleague's job changes a
 * list at every beat, and a long read that began again each time would never end.
 */
export class Refresher {
  private readonly changedAgain = new Map<string, boolean>();
  private readonly read: (resource: string) => Promise<unknown>;

  constructor(read: (resource: string) => Promise<unknown>) {
    this.read = read;
  }

  refreshAll(resources: Iterable<string>): void {
    for (const resource of resources) void this.refresh(resource);
  }

  private async refresh(resource: string): Promise<void> {
    if (this.changedAgain.has(resource)) return void this.changedAgain.set(resource, true);
    do {
      this.changedAgain.set(resource, false);
      await this.read(resource);
    } while (this.changedAgain.get(resource));
    this.changedAgain.delete(resource);
  }
}
