import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Random } from '../../server/demo/seed/random.ts';
import samples from '../../server/demo/seed/samples.json' with { type: 'json' };
import type { Action } from '../../server/journal/store/entries.ts';
import { openStore } from '../../server/journal/store/open.ts';
import { recordIntent, recordResult, type Intent } from '../../server/journal/store/recording.ts';

const YEARS_MS = 3 * 365 * 24 * 60 * 60 * 1000;
const ADMINS = ['Priya Menon', 'Dev Kapoor', 'Sara Thomas', 'Maya Krishnan'];
const WRITES: [resource: string, action: Action][] = [
  ...Array.from({ length: 6 }, (): [string, Action] => ['students', 'approve']),
  ['students', 'reject'],
  ['alumni', 'approve'],
  ['events', 'approve'],
  ['forums', 'delete'],
  ['marketplace', 'delete'],
];

/** Records three years of one campus's work, as the server would. About half of it is in jobs. */
export async function fillJournal(dataDir: string, scope: string, entries: number): Promise<void> {
  const store = openStore(dataDir, 'demo');
  const random = new Random();
  const start = Date.now() - YEARS_MS;
  let count = 0;

  function recordLine(): void {
    const index = random.integer(0, ADMINS.length - 1);
    const admin = { id: `admin-${index}`, name: ADMINS[index] ?? '', email: `admin${index}@north.example` };
    const [resource, action] = random.pick(WRITES);
    const rows = Math.min(random.fraction() < 0.005 ? random.integer(2, 400) : 1, entries - count);
    const job = rows > 1 ? { id: `job-${count}`, label: `${action} ${rows} ${resource}` } : undefined;
    for (let row = 0; row < rows; row++, count++) {
      const names = random.pick(samples.names);
      const intent: Intent = {
        resource,
        action,
        job,
        recordId: createHash('sha1').update(String(count)).digest('hex').slice(0, 24),
        name: `${random.pick(names.first)} ${random.pick(names.last)}`,
        reason: action === 'approve' ? undefined : random.pick(['Not on the roster', 'Spam', 'Duplicate']),
      };
      const at = new Date(start + (YEARS_MS * count) / entries);
      recordResult(store, recordIntent(store, { scope, admin }, intent, at), intent, { outcome: 'done' });
    }
  }

  while (count < entries) {
    const end = Math.min(count + 10_000, entries);
    store.db.transaction(() => {
      while (count < end) recordLine();
    });
    // The driver frees its results only between turns of the event loop.
    await setImmediate();
  }
  store.db.close();
}
