import type { Admin, Member } from './store/admins.ts';
import { subjectOf } from './store/subject.ts';

const HOLD_MS = 30_000;

export interface Item {
  resource: string;
  id: string;
}

export interface QueueRequest {
  name: string;
  /** In the order wanted. */
  items: Item[];
  take: number;
}

export interface Deal {
  dealt: Item[];
  held: (Item & { admin: Admin })[];
  present: Admin[];
}

/** What one tab holds. */
interface Hold {
  admin: Admin;
  queue: string;
  items: Item[];
  expiresAt: number;
}

const subjectOfItem = ({ resource, id }: Item): string => subjectOf(resource, id);

/** Who is in a queue and what they hold. It is kept in memory, as the next polls rebuild it. */
export class Queues {
  /** By scope, then by tab. */
  readonly #holds = new Map<string, Map<string, Hold>>();

  /** Replaces what the tab holds with the first items that are free. */
  deal({ scope, admin }: Member, tab: string, request: QueueRequest | undefined): Deal {
    const holds = this.#holds.get(scope) ?? new Map<string, Hold>();
    const own = JSON.stringify([admin.id, tab]);
    this.#holds.set(scope, holds);
    for (const [key, { expiresAt }] of holds) {
      if (key === own || expiresAt <= Date.now()) holds.delete(key);
    }
    if (!request) return { dealt: [], held: [], present: [] };

    const others = [...holds.values()];
    const held = others.flatMap((hold) => hold.items.map((item) => ({ ...item, admin: hold.admin })));
    const taken = new Set(held.map(subjectOfItem));
    const dealt = request.items.filter((item) => !taken.has(subjectOfItem(item))).slice(0, request.take);
    holds.set(own, { admin, queue: request.name, items: dealt, expiresAt: Date.now() + HOLD_MS });

    const colleagues = others.filter((hold) => hold.queue === request.name && hold.admin.id !== admin.id);
    const present = [...new Map(colleagues.map((hold) => [hold.admin.id, hold.admin])).values()];
    return { dealt, held, present: present.sort((a, b) => a.name.localeCompare(b.name)) };
  }
}
